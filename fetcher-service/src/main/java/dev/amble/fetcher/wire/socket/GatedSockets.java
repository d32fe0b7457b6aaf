package dev.amble.fetcher.wire.socket;

import dev.amble.fetcher.wire.head.ResponseStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.function.Predicate;
import javax.net.SocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * Creates sockets that check the address as they connect, so that neither an IP literal nor a changing DNS answer
 * bypasses the guard. They write through the {@link AdmissionGate}, below TLS, where a request really leaves.
 */
public final class GatedSockets extends SocketFactory {
    private final Predicate<InetAddress> allowed;

    public GatedSockets(Predicate<InetAddress> allowed) {
        this.allowed = allowed;
    }

    @Override
    public Socket createSocket() throws IOException {
        var socket = new GatedSocket();
        socket.setTcpNoDelay(true); // or the kernel could send it after the recorded start
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        throw unconnectedOnly();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        throw unconnectedOnly();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        throw unconnectedOnly();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        throw unconnectedOnly();
    }

    private static SocketException unconnectedOnly() {
        return new SocketException("only unconnected sockets are made, as OkHttp asks for");
    }

    private final class GatedSocket extends Socket {
        private @Nullable ResponseStream stream;
        private @Nullable GatedOutput output;

        GatedSocket() {
            super(Proxy.NO_PROXY);
        }

        @Override
        public void connect(SocketAddress endpoint, int timeout) throws IOException {
            InetAddress address = ((InetSocketAddress) endpoint).getAddress();
            if (address != null && !allowed.test(address)) throw new RefusedAddressException(address);
            super.connect(endpoint, timeout);
        }

        @Override
        public synchronized ResponseStream getInputStream() throws IOException {
            if (stream == null) stream = new ResponseStream(super.getInputStream());
            return stream;
        }

        @Override
        public synchronized OutputStream getOutputStream() throws IOException {
            if (output == null) output = new GatedOutput(super.getOutputStream());
            return output;
        }
    }
}
