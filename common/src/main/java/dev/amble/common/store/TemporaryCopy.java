package dev.amble.common.store;

import dev.amble.common.Internal;
import dev.amble.common.spill.TemporaryFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.apache.commons.io.input.NullInputStream;

/** A body copied to a temporary file. Closing it removes the file. */
@Internal
public final class TemporaryCopy implements Closeable {
    private final FileChannel file;
    private final BodyRef body;

    private TemporaryCopy(FileChannel file, BodyRef body) {
        this.file = file;
        this.body = body;
    }

    /** An {@link IOException} comes from reading {@code source}. Errors in writing are {@link StoreException}s. */
    public static TemporaryCopy of(InputStream source) throws IOException {
        FileChannel file = create();
        try {
            return new TemporaryCopy(file, HashingCopy.copy(source, file, TemporaryCopy::fault));
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** Throws a {@link StoreException} unless the temporary folder takes that many bytes. */
    public static void check(long bytes) {
        try {
            of(new NullInputStream(bytes)).close();
        } catch (IOException e) {
            throw fault(e);
        }
    }

    BodyRef body() {
        return body;
    }

    /** Reads from the start. Closing the stream closes the copy. */
    public InputStream read() {
        try {
            return Channels.newInputStream(file.position(0));
        } catch (IOException e) {
            throw fault(e);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static FileChannel create() {
        try {
            return TemporaryFile.open(".body");
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private static StoreException fault(IOException cause) {
        return DiskFaults.of("cannot write to the temporary folder " + System.getProperty("java.io.tmpdir"), cause);
    }
}
