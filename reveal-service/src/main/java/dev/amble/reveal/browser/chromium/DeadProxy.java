package dev.amble.reveal.browser.chromium;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/**
 * The proxy behind which a browser has no network: a loopback port that is bound, so that nothing else can take it, and
 * never listened on. Whatever escapes interception is refused here.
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
