package dev.amble.frontier.retention;

import dev.amble.common.service.Chore;
import dev.amble.frontier.db.SlowStatements;
import io.micrometer.core.instrument.Metrics;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Removes old and deleted data in the background, on one frontier at a time. Every step is idempotent, so an interrupted
 * sweep is repeated.
 */
@Component
final class Retention extends Chore {
    private static final Logger LOG = LoggerFactory.getLogger(Retention.class);
    private static final Duration TICK = Duration.ofMinutes(1);

    /** After a deletion, until the segments that were open have been sealed. */
    private static final Duration EAGER_TICK = Duration.ofSeconds(2);

    private final RetentionLock lock;
    private final RetentionSettings settings;
    private final DeletionSettings deletion;
    private final Clock clock;
    private Instant due;
    private volatile Instant eagerUntil = Instant.EPOCH;

    Retention(RetentionLock lock, RetentionSettings settings, DeletionSettings deletion, Clock clock) {
        super(TICK);
        this.lock = lock;
        this.settings = settings;
        this.deletion = deletion;
        this.clock = clock;
        this.due = clock.instant().plus(Collections.min(List.of(TICK, period())));
    }

    /** Goes on at once with what a deletion has left. */
    void hurry() {
        eagerUntil = clock.instant().plus(TICK);
        wake();
    }

    @Override
    protected Duration rest() {
        return Collections.min(List.of(clock.instant().isBefore(eagerUntil) ? EAGER_TICK : TICK, period()));
    }

    @Override
    protected Duration longestWait() {
        return SlowStatements.LONGEST;
    }

    @Override
    protected void work() {
        boolean sweeps = !clock.instant().isBefore(due);
        if (sweeps) due = clock.instant().plus(rest()); // should it fail
        boolean done =
                lock.within(Duration.ZERO, cleanup -> clean(cleanup, sweeps)).orElse(true);
        if (sweeps && done) due = clock.instant().plus(period());
    }

    /** Returns false if removal is suspended. */
    private boolean clean(Cleanup cleanup, boolean sweeps) {
        if (cleanup.held()) return false;
        var compactor = new Compactor(cleanup);
        long rows = 0;
        long bodies = 0;
        if (sweeps) {
            Instant now = clock.instant();
            deletion.age()
                    .ifPresent(
                            age -> DeletedRuns.markEndedBefore(cleanup.sql(), cleanup.transaction(), now.minus(age)));
            rows += new OldRows(cleanup).remove(now.minus(settings.retention()));
            bodies += new UnusedBodies(cleanup).remove(now.minus(settings.retention()));
            compactor.chooseSegments();
        }
        rows += new DeletedRuns(cleanup).removeRows();
        bodies += new ReleasedBodies(cleanup).remove();
        long segments = compactor.compact();
        Metrics.counter("amble.retention.removed", "what", "rows").increment((double) rows);
        Metrics.counter("amble.retention.removed", "what", "bodies").increment((double) bodies);
        Metrics.counter("amble.retention.removed", "what", "segments").increment((double) segments);
        if (rows + bodies + segments > 0) {
            LOG.info("Removed {} rows, {} bodies and {} segments", rows, bodies, segments);
        }
        return true;
    }

    private Duration period() {
        return deletion.age()
                .map(age -> Collections.min(List.of(new RetentionSettings(age).period(), settings.period())))
                .orElse(settings.period());
    }
}
