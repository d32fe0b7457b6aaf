package dev.amble.common.store;

import dev.amble.common.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.function.Function;

/** Copies a body to a file while computing its SHA-256. Read errors and disk errors have different exception types. */
final class HashingCopy {
    private HashingCopy() {}

    /** An {@link IOException} comes from reading {@code source}. */
    static BodyRef copy(InputStream source, FileChannel file, Function<IOException, StoreException> diskFault)
            throws IOException {
        return copy(source, Channels.newOutputStream(file), diskFault);
    }

    static BodyRef hash(InputStream source) throws IOException {
        return copy(source, OutputStream.nullOutputStream(), never -> new StoreException("cannot hash", never));
    }

    private static BodyRef copy(InputStream source, OutputStream sink, Function<IOException, StoreException> diskFault)
            throws IOException {
        MessageDigest hash = Digests.forBodies();
        byte[] buffer = new byte[32 * 1024];
        long size = 0;
        for (int read; (read = source.readNBytes(buffer, 0, buffer.length)) > 0; size += read) {
            hash.update(buffer, 0, read);
            try {
                sink.write(buffer, 0, read);
            } catch (IOException e) {
                throw diskFault.apply(e);
            }
        }
        return new BodyRef(HexFormat.of().formatHex(hash.digest()), size);
    }
}
