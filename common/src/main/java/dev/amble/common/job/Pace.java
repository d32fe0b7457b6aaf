package dev.amble.common.job;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job's rate limits for each host.
 *
 * @param minInterval for every tier
 * @param jitter the share of an interval that may be added at random
 * @param dailyCap requests to one host in a day of the job's zone
 * @param bandwidth in bytes a second
 */
public record Pace(
        double multiplier,
        Duration minInterval,
        double jitter,
        @Nullable Batch batch,
        @Nullable Integer dailyCap,
        List<QuietHours> quietHours,
        @Nullable Long bandwidth) {

    /** The lowest multiplier. It is checked here, so that it holds however a job is submitted. */
    public static final double MULTIPLIER_FLOOR = 0.5;

    public static final Pace DEFAULT = new Pace(1, Duration.ZERO, 0.1, null, null, List.of());

    public Pace {
        if (!(multiplier >= MULTIPLIER_FLOOR) || Double.isInfinite(multiplier)) {
            throw new IllegalArgumentException(
                    "the multiplier must be at least " + MULTIPLIER_FLOOR + ", not " + multiplier);
        }
        if (!(jitter >= 0 && jitter <= 1)) {
            throw new IllegalArgumentException("jitter must lie between 0 and 1, not " + jitter);
        }
    }

    public Pace(
            double multiplier,
            Duration minInterval,
            double jitter,
            @Nullable Batch batch,
            @Nullable Integer dailyCap,
            List<QuietHours> quietHours) {
        this(multiplier, minInterval, jitter, batch, dailyCap, quietHours, null);
    }

    /** Without jitter, and before anything that the host itself asks for. */
    public Duration interval(Tier tier) {
        Duration scaled = Duration.ofNanos((long) Math.ceil(tier.interval().toNanos() * multiplier));
        return scaled.compareTo(minInterval) > 0 ? scaled : minInterval;
    }

    /** A pause after every {@code size} requests to a host. */
    public record Batch(int size, Duration pause) {}

    /** Runs over midnight when {@code until} is before {@code from}. */
    public record QuietHours(LocalTime from, LocalTime until) {}
}
