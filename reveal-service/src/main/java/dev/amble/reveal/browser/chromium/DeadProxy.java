package dev.amble.reveal.browser.chromium;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/**
 * A proxy address that refuses all connections, which cuts the browser off from the network. The loopback port is
 * bound, so nothing else can take it, but never listened on. Requests that escape interception fail here.
 */
public final class DeadProxy implements AutoCloseable {
    static final String HOST = "127.0.0.1";

    /** Takes away the exception that Chromium makes for loopback and link-local addresses. */
    public static final String NO_BYPASS = "<-loopback>";

    private final Socket socket = new Socket();

    public DeadProxy() {
        try {
            socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String address() {
        return "http://" + HOST + ":" + socket.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
