package dev.amble.common.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A stored job, without its document, which may hold secrets. */
public record JobSummary(
        String name,
        String kind,
        @Nullable String schedule,
        String zone,
        @Nullable Instant nextRunAt) {}
