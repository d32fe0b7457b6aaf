package dev.amble.common.job;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What may differ between two runs of one job.
 *
 * @param full ignore what the job's name remembers
 * @param since leave out entries that are listed before this
 * @param maxTime pause the run after this long
 * @param out an absolute folder on the local stack's machine, in which {@code {run}} stands for the run's id
 * @param filename the template for the names of saved images
 * @param replay the run whose captures answer every request
 * @param keepCaptures keep all the run's captures past the retention, not only those behind its items
 */
public record RunOptions(
        boolean full,
        @Nullable Instant since,
        @Nullable Duration maxTime,
        @Nullable String out,
        @Nullable String filename,
        @Nullable String replay,
        boolean keepCaptures) {
    public RunOptions(
            boolean full,
            @Nullable Instant since,
            @Nullable Duration maxTime,
            @Nullable String out,
            @Nullable String filename) {
        this(full, since, maxTime, out, filename, null, false);
    }
}
