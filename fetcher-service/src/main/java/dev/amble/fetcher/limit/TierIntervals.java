package dev.amble.fetcher.limit;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import java.time.Duration;
import java.util.List;

/** A host's present intervals, in nanoseconds. */
record TierIntervals(long crawl, long detail, long file, double jitter) {
    /** Far beyond any real pace, and far from overflowing. */
    private static final double LONGEST = Duration.ofDays(3650).toNanos();

    /** The slowest of {@code paces}, at least the Crawl-delay, multiplied by {@code stretch}. */
    static TierIntervals of(List<Pace> paces, Duration crawlDelay, double stretch) {
        double jitter = 0;
        for (Pace pace : paces) {
            jitter = Math.max(jitter, pace.jitter());
        }
        return new TierIntervals(
                slowest(Tier.CRAWL, paces, crawlDelay, stretch),
                slowest(Tier.DETAIL, paces, crawlDelay, stretch),
                slowest(Tier.FILE, paces, crawlDelay, stretch),
                jitter);
    }

    static long nanos(Duration duration, double stretch) {
        return (long) Math.min(LONGEST, Math.ceil((duration.getSeconds() * 1e9 + duration.getNano()) * stretch));
    }

    long of(Tier tier) {
        return switch (tier) {
            case CRAWL -> crawl;
            case DETAIL -> detail;
            case FILE -> file;
        };
    }

    private static long slowest(Tier tier, List<Pace> paces, Duration crawlDelay, double stretch) {
        long slowest = nanos(crawlDelay, stretch);
        for (Pace pace : paces) {
            slowest = Math.max(slowest, nanos(pace.interval(tier), stretch));
        }
        return slowest;
    }
}
