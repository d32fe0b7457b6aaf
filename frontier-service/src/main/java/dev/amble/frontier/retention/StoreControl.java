package dev.amble.frontier.retention;

import dev.amble.common.Internal;
import dev.amble.common.api.StoreStatus;
import dev.amble.common.store.PrunableStore;
import dev.amble.frontier.capture.StoreState;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.run.IllegalMoveException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LongSummaryStatistics;
import org.springframework.stereotype.Component;

/** What an operator can ask and say of the body store. */
@Component
@Internal
public final class StoreControl {
    /** A hold that is forgotten must not fill the disk. */
    private static final Duration LONGEST_HOLD = Duration.ofHours(24);

    private static final Duration PATIENCE = Duration.ofMinutes(9);

    private final Db db;
    private final PrunableStore store;
    private final StoreState state;
    private final RetentionLock lock;
    private final Retention retention;
    private final Clock clock;

    StoreControl(Db db, PrunableStore store, StoreState state, RetentionLock lock, Retention retention, Clock clock) {
        this.db = db;
        this.store = store;
        this.state = state;
        this.lock = lock;
        this.retention = retention;
        this.clock = clock;
    }

    /** Lists the whole store. */
    public StoreStatus status() {
        var files = new LongSummaryStatistics();
        var segments = new LongSummaryStatistics();
        store.measure(files);
        store.segments().list(segment -> segments.accept(segment.bytes()));
        return new StoreStatus(
                state.packing(),
                state.heldUntil().orElse(null),
                files.getCount(),
                files.getSum(),
                segments.getCount(),
                segments.getSum(),
                db.sql("select count(*) from segment_removal").query(Long.class).single(),
                db.sql("select pg_database_size(current_database())")
                        .query(Long.class)
                        .single());
    }

    public void startPacking() {
        state.startPacking();
    }

    /** Suspends all removal. Returns once a sweep that was under way has ended. */
    public void hold() {
        Instant end = clock.instant().plus(LONGEST_HOLD).truncatedTo(ChronoUnit.SECONDS);
        state.holdUntil(end);
        if (lock.within(PATIENCE, cleanup -> true).isEmpty()) {
            throw new IllegalMoveException(
                    "the store is held, but a sweep that began before is still removing data; ask again later");
        }
    }

    public void release() {
        state.holdUntil(null);
        retention.wake();
    }
}
