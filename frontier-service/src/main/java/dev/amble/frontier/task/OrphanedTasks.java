package dev.amble.frontier.task;

import dev.amble.common.bus.Bookmarks;
import dev.amble.common.bus.Bus;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Ticket;
import dev.amble.frontier.db.Db;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Takes back the tasks of a partition's previous owner, after waiting for the outcomes that it did send.
 *
 * <p>One task may be what crashes each fetcher, and nothing tells it from the others that were there. So from their third
 * crash on, tasks wait for a random and growing time. The others then get through alone, and that one is given up.
 */
@Component
final class OrphanedTasks {
    private static final int CRASHES_WITHOUT_WAITING = 2;
    private static final int MOST_CRASHES = 8;

    private static final String ORPHANS = """
            from task t join lease l using (partition)
            where t.state = 'out' and t.epoch <> l.epoch and l.acquired_at < ?::timestamptz - interval '2 seconds'
            """;
    private static final String AT_LAST_CRASH = "t.crashes + 1 >= " + MOST_CRASHES;
    private static final String RECALL = """
            update task set crashes = crashes + 1,
                state = case when crashes < %1$d then 'ready' else 'timed' end,
                not_before = case when crashes >= %1$d then now() + random() * interval '10 seconds' * 2 ^ (crashes - %1$d) end,
                waits_for = case when crashes >= %1$d then 'another try (its fetchers keep crashing)' end
            where id = any(array(select t.id %2$s and not %3$s for update of t skip locked))
            """.formatted(CRASHES_WITHOUT_WAITING, ORPHANS, AT_LAST_CRASH);

    private final Db db;
    private final Bookmarks bookmarks;
    private final Bus bus;
    private @Nullable InFlightOutcomes inFlight;

    OrphanedTasks(Db db, Bookmarks bookmarks, Bus bus) {
        this.db = db;
        this.bookmarks = bookmarks;
        this.bus = bus;
    }

    /** Whether the last sweep found orphans whose outcomes may still come. */
    boolean waiting() {
        return inFlight != null;
    }

    /** Not thread-safe. */
    void sweep(Instant now) {
        if (db.sql("select exists (select " + ORPHANS + ")", now)
                .query(Boolean.class)
                .single()) {
            if (inFlight == null) inFlight = new InFlightOutcomes(bookmarks, now);
            if (!inFlight.over(now)) return;
            giveUp(inFlight.began());
            db.sql(RECALL, inFlight.began()).update();
        }
        inFlight = null;
    }

    private void giveUp(Instant orphanedAt) {
        var crashed = Outcome.Failed.forGood(
                Reason.Cause.LOST,
                MOST_CRASHES + " fetchers crashed or stalled while they had it; see their logs and memory limits");
        List<Found> endings = db.sql(
                        "select t.id, t.unit_id, t.release " + ORPHANS + " and " + AT_LAST_CRASH, orphanedAt)
                .<Found>query((row, n) -> new Found.Ended(
                        row.getLong("unit_id"), new Ticket(row.getLong("id"), row.getInt("release")), crashed, null, 0))
                .list();
        bus.sendAll(endings, bus::send);
    }
}
