package dev.amble.common.api;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.text.ByteSizes;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's progress, as clients poll it.
 *
 * @param target the most items that the run's limit allows
 * @param waits the first few things that delay the run, those that end soonest first
 * @param downloads the first few large files that have partly arrived
 */
public record Progress(RunSummary summary, @Nullable Long target, List<Wait> waits, List<Transfer> downloads) {
    /** Earlier releases sent no {@code downloads}. */
    public Progress {
        downloads = requireNonNullElse(downloads, List.of());
    }

    public Progress(RunSummary summary, @Nullable Long target, List<Wait> waits) {
        this(summary, target, waits, List.of());
    }

    /** {@code what} reads after "waiting for". Without {@code until}, it lasts until someone acts. */
    public record Wait(
            String what, @Nullable String host, @Nullable Instant until) {}

    @Internal
    public record Transfer(String url, long received, long size, long bytesPerSecond) {
        /** "1.2 GB of 3 GB at 45 MB/s". */
        public String inWords() {
            return ByteSizes.text(received) + " of " + ByteSizes.text(size) + " at " + ByteSizes.text(bytesPerSecond)
                    + "/s";
        }
    }
}
