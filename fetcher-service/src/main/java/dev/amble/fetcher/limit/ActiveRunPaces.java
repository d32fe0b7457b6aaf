package dev.amble.fetcher.limit;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The paces of the runs that have work on a host. A run still counts during the gaps between its tasks. */
final class ActiveRunPaces {
    private static final long GAP = Duration.ofSeconds(10).toNanos();

    private final Map<String, Remembered> byRun = new TreeMap<>();

    private record Remembered(RunPace run, long until) {}

    void remember(RunPace run, long workedAt) {
        Pace pace = run.pace();
        long pause = pace.batch() == null ? 0 : TierIntervals.nanos(pace.batch().pause(), 1);
        long interval = TierIntervals.nanos(pace.interval(Tier.CRAWL), 1 + pace.jitter());
        var remembered = new Remembered(run, workedAt + Math.max(pause, interval) + GAP);
        byRun.merge(run.run(), remembered, (old, fresh) -> old.until() > fresh.until() ? old : fresh);
    }

    /** Drops the runs that have stopped or have no more work here, and returns the rest. */
    List<RunPace> current(long now, Oversight oversight) {
        byRun.values()
                .removeIf(remembered -> remembered.until() < now
                        || oversight.stopped(
                                remembered.run().run(), remembered.run().resumedAt()));
        List<RunPace> runs = new ArrayList<>(byRun.size());
        byRun.values().forEach(remembered -> runs.add(remembered.run()));
        return runs;
    }

    /** The smallest batch with the longest pause. */
    static Pace.@Nullable Batch strictestBatch(List<Pace> paces) {
        Pace.Batch strictest = null;
        for (Pace pace : paces) {
            Pace.Batch batch = pace.batch();
            if (batch == null) continue;
            strictest = strictest == null
                    ? batch
                    : new Pace.Batch(
                            Math.min(batch.size(), strictest.size()),
                            Collections.max(List.of(batch.pause(), strictest.pause())));
        }
        return strictest;
    }
}
