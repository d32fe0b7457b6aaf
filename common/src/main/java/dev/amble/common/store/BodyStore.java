package dev.amble.common.store;

import java.io.IOException;
import java.io.InputStream;

/** A body is whole or absent, and durable once {@link #put} returns. Faults of the store are {@link StoreException}s. */
public interface BodyStore {

    /** Streams {@code bytes} in, and renews the age of a body that is already there. An {@link IOException} is the source's. */
    BodyRef put(InputStream bytes) throws IOException;

    /** Throws {@link NoSuchFileException} when the store works but does not hold the body. */
    InputStream open(BodyRef body) throws IOException;

    /** The bytes that can still be written, or {@link Long#MAX_VALUE} where the store cannot tell. */
    long freeBytes();
}
