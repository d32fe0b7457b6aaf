package dev.amble.fetcher.wire.socket;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import org.jspecify.annotations.Nullable;

/**
 * A socket's output below TLS. While a gate is set, nothing leaves until the gate admits it.
 *
 * <p>With HTTP/2, other threads write too, and can flush the request's frames with their own. They hold OkHttp's and
 * TLS's locks as they do, so their bytes are kept back instead of making them wait.
 */
final class GatedOutput extends FilterOutputStream {
    // Guarded by this.
    private @Nullable Pending pending;

    private record Pending(AdmissionGate gate, Thread sender, ByteArrayOutputStream bytes) {}

    GatedOutput(OutputStream socket) {
        super(socket);
    }

    static GatedOutput of(Socket socket) throws IOException {
        return (GatedOutput) (socket instanceof TlsSocket tls ? tls.plain() : socket).getOutputStream();
    }

    /** The calling thread is about to write a request. */
    synchronized void holdFor(AdmissionGate gate) {
        pending = new Pending(gate, Thread.currentThread(), new ByteArrayOutputStream(0));
    }

    @Override
    public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        if (pending == null) {
            out.write(bytes, offset, length);
            return;
        }
        pending.bytes().write(bytes, offset, length);
        if (pending.sender().equals(Thread.currentThread())) release();
    }

    /** Sends what was kept back, once the gate admits it. */
    synchronized void release() throws IOException {
        Pending request = pending;
        if (request == null || request.bytes().size() == 0) return;
        try {
            request.gate().admit(() -> request.bytes().writeTo(out));
        } catch (IOException e) {
            out.close(); // nothing may flush a refused request later
            throw e;
        } finally {
            pending = null;
        }
    }

    /** Closes the socket if the request ended before it was sent, since part of it may still be in a buffer. */
    synchronized void endRequest() throws IOException {
        if (pending != null) out.close();
        pending = null;
    }
}
