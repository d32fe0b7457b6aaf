package dev.amble.common.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A stored job, without its document, which may hold secrets.
 *
 * @param paused whether its schedule is suspended
 */
public record JobSummary(
        String name,
        String kind,
        @Nullable String schedule,
        String zone,
        @Nullable Instant nextRunAt,
        boolean paused) {
    public JobSummary(String name, String kind, @Nullable String schedule, String zone, @Nullable Instant nextRunAt) {
        this(name, kind, schedule, zone, nextRunAt, false);
    }
}
