package dev.amble.common.service;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets work gather before a thread takes it up: hardly at all while little comes, and for a fifth of a second in a rush.
 * So a lone message is not delayed, and a thousand share the cost of each wake-up, request and commit. For one thread.
 */
public final class Gathering {
    private static final Duration LONGEST = Duration.ofMillis(200);
    private static final double RUSH_PER_SECOND = 1000;

    private double perSecond;
    private long countedAt;

    /** Waits as long as the present rate calls for, now that {@code handled} more things have been dealt with. */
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
