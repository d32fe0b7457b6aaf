package dev.amble.fetcher.limit;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A host's stored health: how far it is slowed, and whether it is closed or paused.
 *
 * @param widening the factor by which refusals have lengthened its intervals
 * @param incidents of refusal, since the last success
 * @param reason why it is closed or paused, such as "answered 429"
 * @param troubledAt when it was last closed or paused
 */
public record Standing(
        double widening,
        int incidents,
        @Nullable Instant closedUntil,
        @Nullable Instant pausedAt,
        @Nullable String reason,
        Instant troubledAt) {
    public static final Standing GOOD = new Standing(1, 0, null, null, null, Instant.EPOCH);

    Duration closedFor(Instant now) {
        return closedUntil == null || !closedUntil.isAfter(now) ? Duration.ZERO : Duration.between(now, closedUntil);
    }

    Standing paused(String why, Instant now) {
        return new Standing(widening, incidents, closedUntil, now, why, now);
    }
}
