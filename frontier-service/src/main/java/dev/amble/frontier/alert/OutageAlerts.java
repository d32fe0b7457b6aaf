package dev.amble.frontier.alert;

import dev.amble.frontier.db.Db;
import dev.amble.frontier.pulse.RunChore;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Raises an alert on each run that a replica's lasting fault delays, and resolves it when the fault ends. The runs are
 * not paused.
 */
@Component
final class OutageAlerts extends RunChore {
    private static final String HELD_UP = """
            select distinct on (r.id, f.waiting_for) r.id, f.replica, f.waiting_for
            from live_fault f, run r
            where f.since < now() - interval '2 seconds' and r.ended_at is null and r.status = 'running'
              and (f.partitions is null or exists (
                  select from task t where t.run_id = r.id and (t.partition is null or t.partition = any(f.partitions))))
              and not exists (
                  select from alert a
                  where a.run_id = r.id and a.kind = 'outage' and not a.resolved and strpos(a.message, f.waiting_for) > 0)
            order by r.id, f.waiting_for, f.since""";
    private static final String RESOLVE = """
            update alert a set resolved = true
            where kind = 'outage' and not resolved
              and not exists (select from live_fault f where strpos(a.message, f.waiting_for) > 0)""";
    /** Not on live_fault: with no statistics for its empty tables, Postgres starts parallel workers for each call. */
    private static final String ANY = """
            select exists (select from fetcher_fault f, lease l where l.owner = f.fetcher and l.expires_at > now())
                or exists (select from frontier_fault where seen_at > now() - interval '10 seconds')
                or exists (select from alert where kind = 'outage' and not resolved)""";

    private final Db db;
    private final TransactionTemplate transaction;
    private final Alerts alerts;

    OutageAlerts(Db db, TransactionTemplate transaction, Alerts alerts) {
        this.db = db;
        this.transaction = transaction;
        this.alerts = alerts;
    }

    private record HeldUp(String run, String replica, String waitingFor) {
        Alert alert() {
            return new Alert(
                    Alert.Kind.OUTAGE,
                    "%s is waiting for %s. The run goes on by itself once that is mended"
                            .formatted(replica, waitingFor));
        }
    }

    @Override
    protected void work() {
        if (db.sql(ANY).query(Boolean.class).single()) transaction.executeWithoutResult(status -> update());
    }

    private void update() {
        // Two frontiers would each raise the alert.
        boolean first = db.sql("select pg_try_advisory_xact_lock(hashtext('amble.outages'))")
                .query(Boolean.class)
                .single();
        if (!first) return;
        db.sql(RESOLVE).update();
        List<HeldUp> held = db.sql(HELD_UP)
                .query((row, n) -> new HeldUp(row.getString(1), row.getString(2), row.getString(3)))
                .list();
        held.forEach(each -> alerts.raise(each.run(), null, each.alert()));
        held.stream().map(HeldUp::run).distinct().forEach(alerts::tellWebhook);
    }
}
