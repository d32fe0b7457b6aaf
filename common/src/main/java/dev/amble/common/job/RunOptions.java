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
 */
public record RunOptions(
        boolean full,
        @Nullable Instant since,
        @Nullable Duration maxTime,
        @Nullable String out,
        @Nullable String filename) {}
