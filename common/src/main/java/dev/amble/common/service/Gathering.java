package dev.amble.common.service;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * An adaptive delay for batching: almost none at low rates, and up to 200 ms under load. A single message is not
 * delayed, while many share the cost of each wake-up, request and commit. Not thread-safe.
 */
public final class Gathering {
    private static final Duration LONGEST = Duration.ofMillis(200);
    private static final double RUSH_PER_SECOND = 1000;

    private double perSecond;
    private long countedAt;

    /** Records that {@code handled} more items were processed, and sleeps as long as the present rate calls for. */
    public void after(int handled) {
        LockSupport.parkNanos(pause(handled, System.nanoTime()).toNanos());
    }

    Duration pause(int handled, long now) {
        double seconds = Math.max(0, now - countedAt) / 1e9;
        perSecond = perSecond * Math.exp(-seconds) + handled;
        countedAt = now;
        return Duration.ofNanos((long) (LONGEST.toNanos() * Math.min(1, perSecond / RUSH_PER_SECOND)));
    }
}
