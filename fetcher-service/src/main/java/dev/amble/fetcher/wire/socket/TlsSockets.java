package dev.amble.fetcher.wire.socket;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Wraps each of the {@link GatedSockets} in a {@link TlsSocket}. */
public final class TlsSockets extends SSLSocketFactory {
    private final SSLSocketFactory tls;

    public TlsSockets(SSLSocketFactory tls) {
        this.tls = tls;
    }

    @Override
    public Socket createSocket(Socket gated, String host, int port, boolean autoClose) throws IOException {
        return new TlsSocket((SSLSocket) tls.createSocket(gated, host, port, autoClose), gated);
    }

    @Override
    public String[] getDefaultCipherSuites() {
        return tls.getDefaultCipherSuites();
    }

    @Override
    public String[] getSupportedCipherSuites() {
        return tls.getSupportedCipherSuites();
    }

    @Override
    public Socket createSocket(String name, int port) throws IOException {
        throw ungated();
    }

    @Override
    public Socket createSocket(String name, int port, InetAddress from, int fromPort) throws IOException {
        throw ungated();
    }

    @Override
    public Socket createSocket(InetAddress address, int port) throws IOException {
        throw ungated();
    }

    @Override
    public Socket createSocket(InetAddress address, int port, InetAddress from, int fromPort) throws IOException {
        throw ungated();
    }

    private static IOException ungated() {
        return new IOException("TLS is only laid over a gated socket");
    }
}
