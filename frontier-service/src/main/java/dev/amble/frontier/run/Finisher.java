package dev.amble.frontier.run;

import dev.amble.common.api.RunSummary.Status;
import dev.amble.common.job.Recipe;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.db.SlowStatements;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.plan.Plans;
import dev.amble.frontier.pulse.RunChore;
import dev.amble.frontier.ring.LeftOutTable;
import dev.amble.frontier.ring.Ring;
import dev.amble.frontier.unit.Units;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Ends a run and sets its final status, once its units are done and its out folder is fully written. */
@Component
public final class Finisher extends RunChore {
    private static final Logger LOG = LoggerFactory.getLogger(Finisher.class);
    private static final String UNITS_DONE =
            "not exists (select from unit u where u.run_id = r.id and u.state <> 'done')";

    private final Db db;
    private final SlowStatements slow;
    private final RunRepository runs;
    private final Plans plans;
    private final Units units;
    private final Items items;
    private final LeftOutTable leftOut;
    private final Alerts alerts;
    private final Clock clock;

    Finisher(
            Db db,
            SlowStatements slow,
            RunRepository runs,
            Plans plans,
            Units units,
            Items items,
            LeftOutTable leftOut,
            Alerts alerts,
            Clock clock) {
        this.db = db;
        this.slow = slow;
        this.runs = runs;
        this.plans = plans;
        this.units = units;
        this.items = items;
        this.leftOut = leftOut;
        this.alerts = alerts;
        this.clock = clock;
    }

    @EventListener
    void on(Ring.Moved moved) {
        if (moved.unitsEnded()) wake();
    }

    @Override
    protected void work() {
        db.sql(
                        "select id, status from run r where ended_at is null and (status = 'cancelled' or status = 'running' and "
                                + UNITS_DONE + ")")
                .query((row, n) -> Map.entry(row.getString(1), row.getString(2).equals("cancelled")))
                .list()
                .forEach(due -> {
                    // In a transaction of its own, because units are always locked before their run.
                    if (due.getValue()) {
                        slow.inTransaction(() -> units.abandon(due.getKey(), clock.instant()));
                    }
                    slow.inTransaction(() -> finish(runs.lock(due.getKey())));
                    // After the verdict, which need not wait for this: a report measures a run that has no timing yet.
                    slow.inTransaction(() -> measure(due.getKey()));
                });
    }

    @Override
    protected Duration longestWait() {
        return SlowStatements.LONGEST;
    }

    private void measure(String run) {
        db.sql(
                        "update run set timing = measure_time(id, null) where id = ? and ended_at is not null and timing is null",
                        run)
                .update();
    }

    private void finish(RunEntity run) {
        String id = run.id();
        if (run.ended() || run.status() == Status.PAUSED || !holds(UNITS_DONE, id)) return;
        Plan plan = plans.of(id);
        if (plan.job().recipe() instanceof Recipe.Records) items.releaseHeld(id, plan.recordsAs());
        if (run.status() == Status.RUNNING) {
            if (holds("exists (select from item i where i.run_id = r.id and i.unwritten)", id)) return;
            alerts.resolve(id, Set.of(Alert.Kind.OUTAGE)); // it only delayed the run
            run.moveTo(alerts.anyOpen(id) ? Status.ALERTED : Status.COMPLETE, "ended");
        }
        leftOut.forgetTaken(id);
        run.end(clock.instant());
        runs.flush();
        db.sql("update run set timing = null where id = ?", id).update();
        alerts.announce(id);
        LOG.atInfo().addKeyValue("run", id).log("Run {} is {}", id, run.status());
    }

    private boolean holds(String condition, String run) {
        return db.sql("select " + condition + " from run r where id = ?", run)
                .query(Boolean.class)
                .single();
    }
}
