package dev.amble.frontier.alert;

import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import dev.amble.frontier.db.Db;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Raises alerts and takes notes, in the caller's transaction. */
@Component
public final class Alerts {
    private static final Logger LOG = LoggerFactory.getLogger(Alerts.class);

    private final Db db;

    Alerts(Db db) {
        this.db = db;
    }

    /** An alert with the same message is raised once in a run. */
    public void raise(String run, @Nullable Long unit, Alert alert) {
        BodyRef page = alert.page();
        int raised = db.sql(
                        """
                insert into alert (run_id, unit_id, kind, message, url, sha256, bytes) select ?, ?, ?, ?, ?, ?, ?
                where not exists (select from alert where run_id = ? and message = ? and not resolved)
                """,
                        run,
                        unit,
                        alert.kind(),
                        alert.message(),
                        alert.url(),
                        page == null ? null : page.sha256(),
                        page == null ? null : page.size(),
                        run,
                        alert.message())
                .update();
        if (raised > 0) LOG.atWarn().addKeyValue("run", run).log("Alert: {}", alert.message());
    }

    /** Pauses a running run, and raises an alert that says why. */
    public void pause(String run, @Nullable Long unit, Alert alert) {
        if (db.sql(
                                "update run set status = 'paused', reason = ? where id = ? and status = 'running'",
                                alert.message(),
                                run)
                        .update()
                > 0) {
            raise(run, unit, alert);
            announce(run);
        }
    }

    /** Queues the run's verdict for {@code amble.results}, and its alerts for the job's webhook. */
    public void announce(String run) {
        db.sql("update run set verdict_unsent = not checking where id = ?", run).update();
        tellWebhook(run);
    }

    /** Queues the run's open alerts for the job's webhook. */
    void tellWebhook(String run) {
        db.sql("""
                insert into webhook (run_id, payload)
                select r.id, jsonb_build_object('run', r.id, 'job', r.job, 'status', r.status, 'alerts', a.alerts)::text
                from run r, lateral (
                    select jsonb_agg(jsonb_build_object('kind', kind, 'message', message, 'url', url) order by id) as alerts
                    from (select * from alert where run_id = r.id and not resolved order by id limit 100) first) a
                where r.id = ? and a.alerts is not null and r.spec #>> '{alert,webhook}' is not null
                    and not r.checking and r.status <> 'cancelled'
                """, run).update();
    }

    /** A resume resolves the alerts that paused or halted the run. A retry also resolves those about skipped URLs. */
    public void resolve(String run, Set<Alert.Kind> kinds) {
        String[] names =
                kinds.stream().map(kind -> kind.name().toLowerCase(Locale.ROOT)).toArray(String[]::new);
        db.sql("update alert set resolved = true where run_id = ? and kind = any(?::text[])", run, names)
                .update();
    }

    /**
     * Takes an alert and its earlier repeats off the list of open ones. Their runs keep them, and their status.
     *
     * @return whether there is such an alert
     */
    @Internal
    public boolean dismiss(long id) {
        return db.sql("""
                update alert set dismissed = true where id in (
                    select same.id from history.alerts one join history.alerts same
                        on same.kind = one.kind and same.id <= one.id
                       and coalesce(same.job, same.seed, same.run) = coalesce(one.job, one.seed, one.run)
                    where one.id = ?)""", id).update() > 0;
    }

    public boolean anyOpen(String run) {
        return db.sql("select exists (select from alert where run_id = ? and not resolved)", run)
                .query(Boolean.class)
                .single();
    }

    public void note(String run, String text) {
        db.sql("insert into note (run_id, text) values (?, ?) on conflict do nothing", run, text)
                .update();
    }
}
