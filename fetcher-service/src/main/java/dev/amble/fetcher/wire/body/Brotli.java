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
 * A decoder can hold a window of 16 MB, so only a few work at once. Each starts when its whole body has come, so that
 * no slow site keeps the others waiting.
 */
final class Brotli extends FilterInputStream {
    private static final Semaphore DECODERS = new Semaphore(4);
    private static final int MOST_IN_MEMORY = 128 * 1024;

    private boolean closed;

    private Brotli(InputStream decoder) {
        super(decoder);
    }

    /** Closes {@code source} before it waits, since a decoder may lie beneath that too. */
    static InputStream decoded(BufferedSource source) throws IOException {
        InputStream whole;
        try (source) {
            whole = source.request(MOST_IN_MEMORY)
                    ? TemporaryCopy.of(source.inputStream()).read()
                    : new ByteArrayInputStream(source.readByteArray());
        }
        var brotli = new Brotli(new BrotliInputStream(whole));
        DECODERS.acquireUninterruptibly();
        return brotli;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {

        try {
            int read = in.read(buffer, offset, length);
            if (read < 0) close(); // the store may yet take its time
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
        in = InputStream.nullInputStream(); // lets go of the window
    }
}
