package dev.amble.common.store;

import dev.amble.common.Internal;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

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

    /** The part of {@link #put} that reads {@code bytes}, so that their source need not wait for the rest. */
    @Internal
    default StagedBody stage(InputStream bytes) throws IOException {
        return StagedBody.of(put(bytes), () -> {}, () -> {});
    }

    /** Says where a packed body was last seen, so that {@link #open} need not search for it. */
    @Internal
    default void hint(String sha256, @Nullable Locator place) {}

    /** Throws {@link NoSuchFileException} when the store works but does not hold the body. */
    InputStream open(BodyRef body) throws IOException;

    /** The bytes that can still be written, or {@link Long#MAX_VALUE} where the store cannot tell. */
    long freeBytes();
}
