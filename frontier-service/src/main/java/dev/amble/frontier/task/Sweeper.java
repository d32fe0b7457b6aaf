package dev.amble.frontier.task;

import dev.amble.frontier.db.Db;
import dev.amble.frontier.pulse.RunChore;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Makes tasks ready again when their wait is over or their fetcher has gone. It reads open tasks, never the backlog.
 */
@Component
public final class Sweeper extends RunChore {
    private static final int MOST_OUT_FOR_A_PARTITION = 10_000;

    /** A sweep reads every open task, so it runs more often than this only just after a lease change or a resume. */
    private static final Duration PERIOD = Duration.ofSeconds(3);

    private static final String UNSETTLED = """
            select exists (select from lease where acquired_at > now() - interval '4 seconds')
                or exists (select from run where ended_at is null and resumed_at > greatest(started_at, now() - interval '2 seconds'))
            """;
    private final Db db;
    private final OrphanedTasks orphans;
    private final Releaser releaser;
    private final OverdueTasks overdue;
    private final Clock clock;
    private Instant sweptAt = Instant.EPOCH;

    Sweeper(Db db, OrphanedTasks orphans, Releaser releaser, OverdueTasks overdue, Clock clock) {
        this.db = db;
        this.orphans = orphans;
        this.releaser = releaser;
        this.overdue = overdue;
        this.clock = clock;
    }

    @Override
    protected void work() {
        endWaits();
        Instant now = clock.instant();
        if (!orphans.waiting()
                && now.isBefore(sweptAt.plus(PERIOD))
                && !db.sql(UNSETTLED).query(Boolean.class).single()) {
            return;
        }
        sweptAt = now;
        orphans.sweep(now);

        releaser.holdBack(fullPartitions());
        releaser.consider(hosts("""
                select distinct t.host from task t join run r on r.id = t.run_id
                where t.state = 'ready' and r.status = 'running'
                """));
        overdue.sweep(now);
    }

    private void endWaits() {
        releaser.consider(hosts("""
                update task set state = 'ready', not_before = null, waits_for = null where id = any(array(
                    select t.id from task t left join host_rule h using (host)
                    where t.not_before is not null and (t.not_before <= ? or h.reset_at > t.released_at)
                    for update of t skip locked))
                returning host
                """, clock.instant()));
    }

    private List<String> hosts(String query, Object... arguments) {
        return db.sql(query, arguments).query((row, n) -> row.getString(1)).list();
    }

    private int[] fullPartitions() {
        return db
                .sql(
                        "select partition from task where state = 'out' and partition is not null group by 1 having count(*) >= ?",
                        MOST_OUT_FOR_A_PARTITION)
                .query((row, n) -> row.getInt(1))
                .list()
                .stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
