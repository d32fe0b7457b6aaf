package dev.amble.frontier.schedule;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.pulse.RunChore;
import dev.amble.frontier.run.Intake;
import dev.amble.frontier.run.RunControl;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Starts the stored jobs that are due. The job's row lock and the run's request id each prevent a duplicate run. */
@Component
final class Scheduler extends RunChore {
    private final Db db;
    private final TransactionTemplate transaction;
    private final JobTable table;
    private final Intake intake;
    private final RunControl control;
    private final Clock clock;

    Scheduler(Db db, TransactionTemplate transaction, JobTable table, Intake intake, RunControl control, Clock clock) {
        this.db = db;
        this.transaction = transaction;
        this.table = table;
        this.intake = intake;
        this.control = control;
        this.clock = clock;
    }

    private record Unfinished(String id, boolean paused, String reason) {}

    @Override
    protected void work() {
        for (String name : db.sql("select name from job where next_run_at <= ?", clock.instant())
                .query((row, n) -> row.getString(1))
                .list()) {
            transaction.executeWithoutResult(status -> table.findById(name).ifPresent(this::runIfDue));
        }
    }

    private void runIfDue(StoredJob stored) {
        Instant now = clock.instant();
        Instant due = stored.nextRunAt();
        if (due == null || due.isAfter(now)) return;
        Unfinished last = unfinished(stored.name()).orElse(null);
        if (last != null && !last.paused()) return; // it stays due, and starts when that run ends
        if (last != null && last.reason().equals(RunControl.OUT_OF_TIME)) {
            control.cancel(last.id()); // it had its time; the new run takes up what it missed
            return;
        }
        stored.planNextRun(now);
        String requestId = "schedule/" + stored.name() + "/" + due;
        Job job = null;
        try {
            job = JobParser.parse(stored.document(), clock);
            if (last == null) {
                intake.start(job, stored.document(), requestId);
            } else {
                couldNotRun(stored, job, requestId, "run %s is still paused; resume or cancel it".formatted(last.id()));
            }
        } catch (InvalidJobException e) {
            couldNotRun(stored, job, requestId, requireNonNull(e.getMessage()));
        }
    }

    private void couldNotRun(StoredJob stored, @Nullable Job job, String requestId, String why) {
        String message = "the schedule of %s could not run: %s".formatted(stored.name(), why);
        intake.refuse(requestId, job, message, new Alert(Alert.Kind.SCHEDULE, message));
    }

    private Optional<Unfinished> unfinished(String job) {
        return db.sql(
                        "select id, status = 'paused', coalesce(reason, '') from run where job = ? and ended_at is null order by 2 limit 1",
                        job)
                .query((row, n) -> new Unfinished(row.getString(1), row.getBoolean(2), row.getString(3)))
                .optional();
    }
}
