package dev.amble.common.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A host's current state.
 *
 * @param state open, slowed, closed, paused or blocked
 * @param slow the operator's factor on its intervals
 * @param widening the factor added because the host refused requests
 */
public record HostStatus(
        String host,
        String state,
        @Nullable String reason,
        double slow,
        double widening,
        long crawlDelayMs,
        @Nullable Instant closedUntil,
        @Nullable Instant lastRequestAt) {}
