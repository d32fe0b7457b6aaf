package dev.amble.fetcher.wire.body;

import dev.amble.common.store.TemporaryCopy;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.zip.ZipException;
import okio.BufferedSource;
import org.brotli.dec.BrotliInputStream;

/**
 * Decodes Brotli. A decoder can hold 16 MB, so only a few run at once. Each starts only when its whole body has
 * arrived, so that a slow site does not block the others.
 */
final class BrotliDecoder extends FilterInputStream {
    private static final Semaphore DECODERS = new Semaphore(4);
    private static final int MOST_IN_MEMORY = 128 * 1024;

    private boolean closed;

    private BrotliDecoder(InputStream decoder) {
        super(decoder);
    }

    /** Closes {@code source} before waiting for a permit, since that stream may hold one itself. */
    static InputStream decoded(BufferedSource source) throws IOException {
        InputStream whole;
        try (source) {
            whole = source.request(MOST_IN_MEMORY)
                    ? TemporaryCopy.of(source.inputStream()).read()
                    : new ByteArrayInputStream(source.readByteArray());
        }
        var brotli = new BrotliDecoder(new BrotliInputStream(whole));
        DECODERS.acquireUninterruptibly();
        return brotli;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {

        try {
            int read = in.read(buffer, offset, length);
            if (read < 0) close(); // frees the permit before the store's own work
            return read;
        } catch (IOException | IndexOutOfBoundsException | IllegalStateException e) {
            throw (ZipException) new ZipException("not Brotli").initCause(e);
        }
    }

    @Override
    public void close() throws IOException {
        if (closed) return;
        closed = true;
        DECODERS.release();
        in.close();
        in = InputStream.nullInputStream(); // frees the decoder's memory
    }
}
