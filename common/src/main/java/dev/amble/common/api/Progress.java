package dev.amble.common.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's progress, as clients poll it.
 *
 * @param target the most items that the run's limit allows
 * @param waits the first few things that delay the run, those that end soonest first
 */
public record Progress(RunSummary summary, @Nullable Long target, List<Wait> waits) {

    /** {@code what} reads after "waiting for". Without {@code until}, it lasts until someone acts. */
    public record Wait(
            String what, @Nullable String host, @Nullable Instant until) {}
}
