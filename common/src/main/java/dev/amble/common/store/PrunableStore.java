package dev.amble.common.store;

import dev.amble.common.Internal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.NullInputStream;

/**
 * A store from which retention can remove bodies.
 *
 * <p>No store can delete a body "unless it was put again just now" in one step. So a body is first set aside, where
 * {@link #open} still finds it and no {@link #put} writes, and is discarded from there once nothing can need it.
 */
public interface PrunableStore extends BodyStore {
    enum Shelf {
        KEPT,
        ASIDE
    }

    /** The store that {@code AMBLE_STORE} names. */
    static PrunableStore at(String location) {
        if (location.startsWith("s3://")) return S3Store.at(location);
        if (location.contains("://")) {
            throw new IllegalArgumentException("AMBLE_STORE must be a folder or s3://bucket/prefix, not " + location);
        }
        return new FolderStore(Path.of(location));
    }

    /** Throws a {@link StoreException} unless a body of this size could be written and read now. */
    default void check(long bytes) {
        try {
            open(put(new NullInputStream(bytes))).close();
        } catch (IOException e) {
            throw new StoreException("cannot read back from the body store: " + e, e);
        }
    }

    /** Gives the SHA-256 of each body that was last written before the instant. Setting aside may count as writing. */
    void list(Shelf shelf, Instant writtenBefore, Consumer<String> each);

    /** When the body was last written, as {@link #list} judges it. Empty where it is not on that shelf. */
    @Internal
    default Optional<Instant> writtenAt(Shelf shelf, String sha256) {
        throw new UnsupportedOperationException(getClass().getName() + " does not tell a body's age");
    }

    /** Gives the size of each loose body. */
    @Internal
    default void measure(LongConsumer each) {
        throw new UnsupportedOperationException(getClass().getName() + " does not tell its size");
    }

    @Internal
    default SegmentStore segments() {
        throw new UnsupportedOperationException(getClass().getName() + " has no segments");
    }

    @Internal
    default DownloadStore downloads() {
        throw new UnsupportedOperationException(getClass().getName() + " keeps no downloads");
    }

    /** Like {@link #restore} and {@link #discard}, does nothing where the body is not there. */
    void setAside(String sha256);

    /** Brings back a body that was set aside, and renews its age. */
    void restore(String sha256);

    /** Removes a body that was set aside. A copy that has been put since then stays. */
    void discard(String sha256);

    /** Removes what killed writers have left behind. */
    void removePartials(Instant writtenBefore);
}
