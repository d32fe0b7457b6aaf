package dev.amble.fetcher.group;

import dev.amble.fetcher.time.Time;
import java.time.Duration;

/** The fraction of one group's budget that this fetcher may use, from 0 to 1. */
final class BudgetShare {
    private static final long TRUSTED = Duration.ofSeconds(2).toNanos();

    private double share = 1;
    private double lastReading;
    private long readAt = Time.LONG_AGO;
    private boolean contested;

    /**
     * Without a recent reading the share is at most {@code ofPartitions}, since those fractions add up to 1 across
     * fetchers.
     */
    double at(long now, double ofPartitions) {
        if (ofPartitions >= 1) return 1;
        return now - readAt <= TRUSTED ? share : Math.min(share, ofPartitions);
    }

    /** A share falls at once but rises only at the second reading, when the other fetchers have lowered theirs. */
    void read(double own, double others, long now, double ofPartitions) {
        double reading = own / (own + others);
        double before = now - readAt <= TRUSTED ? lastReading : ofPartitions;
        contested = others > 0;
        share = contested ? Math.min(reading, before) : 1;
        lastReading = reading;
        readAt = now;
    }

    /** Whether other fetchers had hosts in the group at the last reading. */
    boolean contested() {
        return contested;
    }
}
