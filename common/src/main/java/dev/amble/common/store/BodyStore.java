package dev.amble.common.store;

import java.io.IOException;
import java.io.InputStream;

/**
 * Stores bodies by hash. Writes are atomic, and durable once {@link #put} returns. Store errors are {@link
 * StoreException}s.
 */
public interface BodyStore {

    /**
     * Stores {@code bytes}, or renews the age of an existing copy. An {@link IOException} comes from reading {@code
     * bytes}.
     */
    BodyRef put(InputStream bytes) throws IOException;

    /** Throws {@link NoSuchFileException} when the store works but does not hold the body. */
    InputStream open(BodyRef body) throws IOException;

    /** The bytes that can still be written, or {@link Long#MAX_VALUE} where the store cannot tell. */
    long freeBytes();
}
