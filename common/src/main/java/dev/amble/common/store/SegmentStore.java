package dev.amble.common.store;

import dev.amble.common.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * The segments of a store: WARC files that have one writer each, and are never reopened. Errors of the store are {@link
 * StoreException}s.
 */
@Internal
public interface SegmentStore {
    record Stored(UUID id, long bytes, Instant writtenAt) {}

    /** A segment that is being written. After an exception nothing but {@link #close} may be called. */
    interface Output extends AutoCloseable {
        /** The bytes must not change before the next {@link #sync}. */
        void write(byte[] bytes, int length);

        /** Makes all that was written durable. */
        void sync();

        /** What was not synced may or may not be in the segment. */
        @Override
        void close();
    }

    /** False where a segment can be synced only once, as on S3. */
    boolean appends();

    Output create(UUID segment);

    /** Throws {@link NoSuchFileException} if the segment is missing, or ends before the range does. */
    byte[] read(Locator range) throws IOException;

    /** Throws {@link NoSuchFileException} if the segment is missing. */
    InputStream open(UUID segment) throws IOException;

    Optional<Stored> find(UUID segment);

    void list(Consumer<Stored> each);

    /** Does nothing if the segment is missing. */
    void delete(UUID segment);
}
