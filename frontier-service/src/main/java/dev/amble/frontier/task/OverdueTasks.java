package dev.amble.frontier.task;

import dev.amble.common.bus.Bookmarks;
import dev.amble.common.bus.Bus;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Ticket;
import dev.amble.frontier.db.Db;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Sends again the tasks that have had no outcome for too long, and finally gives them up. An outcome may only be
 * waiting in Kafka for a service that is down, so this acts only after everything there has been applied.
 */
@Component
final class OverdueTasks {
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(30);
    private static final String OVERDUE =
            "state = 'out' and released_at < ?::timestamptz - interval '5 minutes' * 2 ^ timeouts";
    /** Three tries, as for a site's failures. A render gets more, since it may wait in a long queue. */
    private static final String LAST_RELEASE = "timeouts >= case when partition is null then 5 else 2 end";

    private final Db db;
    private final Bookmarks bookmarks;
    private final Bus bus;
    private @Nullable InFlightOutcomes inFlight;
    private volatile boolean stuck;

    OverdueTasks(Db db, Bookmarks bookmarks, Bus bus) {
        this.db = db;
        this.bookmarks = bookmarks;
        this.bus = bus;
    }

    /** Present while outcomes stay unread. The text completes "waiting for". */
    Optional<String> fault() {
        return stuck
                ? Optional.of("outcomes that lie unread in Kafka (check that reveal is running, and its log)")
                : Optional.empty();
    }

    /** Not thread-safe. */
    void sweep(Instant now) {
        if (db.sql("select exists (select from task where " + OVERDUE + ")", now)
                .query(Boolean.class)
                .single()) {
            if (inFlight == null) inFlight = new InFlightOutcomes(bookmarks, now);
            Instant began = inFlight.began();
            // Passing the start time as "now" turns the time limit off.
            if (!inFlight.over(began)) {
                stuck = now.isAfter(began.plus(LONGEST_DRAIN));
                return;
            }
            giveUp(began);
            recall(began);
        }
        inFlight = null;
        stuck = false;
    }

    private void recall(Instant overdueAt) {
        db.sql("""
                update task set state = 'ready', timeouts = timeouts + 1 where id = any(array(
                    select id from task where %s and not %s for update skip locked))
                """.formatted(OVERDUE, LAST_RELEASE), overdueAt).update();
    }

    /** A task whose messages are rejected every time would otherwise keep its run open for ever. */
    private void giveUp(Instant overdueAt) {
        var lost = Outcome.Failed.forGood(
                Reason.Cause.LOST, "no outcome came back; see the services' logs and amble.rejected");
        List<Found> endings = db.sql(
                        "select id, unit_id, release from task where " + OVERDUE + " and " + LAST_RELEASE, overdueAt)
                .<Found>query((row, n) -> new Found.Ended(
                        row.getLong("unit_id"), new Ticket(row.getLong("id"), row.getInt("release")), lost, null, 0))
                .list();
        bus.sendAll(endings, bus::send);
    }
}
