package dev.amble.common.store;

import dev.amble.common.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * Holds the parts of files that are being downloaded. All that is written under one id must come from one version of the
 * file, so a writer that has been replaced does no harm. {@link NoSuchFileException} means that earlier parts are gone.
 */
@Internal
public interface DownloadStore {
    long largestPart();

    long largestFile();

    /** Returns the part's length once it is durable. */
    long write(UUID id, long offset, InputStream part) throws IOException;

    /** Reads the whole file for its hash. Committing it removes the parts. */
    StagedBody join(UUID id, List<Long> lengths) throws IOException;

    void discard(UUID id);

    void removeAll(Instant writtenBefore);
}
