package dev.amble.fetcher.limit;

import dev.amble.common.job.Tier;
import dev.amble.fetcher.time.Time;

/** The spacing rule: between any two starts on a host lies at least the interval of the lighter of their tiers. */
public record Spacing(Start crawl, Start detail, Start file) {
    private static final Start NEVER = new Start(Time.LONG_AGO, 0);
    static final Spacing UNASKED = new Spacing(NEVER, NEVER, NEVER);

    /** @param random the share of the jitter that follows this start, from 0 to 1 */
    record Start(long at, double random) {
        long plus(long interval, double jitter) {
            return at + interval + (long) (interval * jitter * random);
        }
    }

    long due(Tier tier, TierIntervals intervals) {
        long own = intervals.of(tier);
        double jitter = intervals.jitter();
        return Math.max(
                crawl.plus(own, jitter),
                Math.max(detail.plus(Math.min(own, intervals.detail()), jitter), file.plus(intervals.file(), jitter)));
    }

    public Spacing started(Tier tier, long at, double random) {
        var start = new Start(Math.max(at, last(tier)), random);
        return switch (tier) {
            case CRAWL -> new Spacing(start, detail, file);
            case DETAIL -> new Spacing(crawl, start, file);
            case FILE -> new Spacing(crawl, detail, start);
        };
    }

    public long last(Tier tier) {
        return switch (tier) {
            case CRAWL -> crawl.at();
            case DETAIL -> detail.at();
            case FILE -> file.at();
        };
    }

    long last() {
        return Math.max(crawl.at(), Math.max(detail.at(), file.at()));
    }
}
