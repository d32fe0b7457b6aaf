package dev.amble.frontier.check;

import dev.amble.common.job.Job;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.run.Intake;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs a job on the ring, so that its requests are paced like any others, and then deletes the run. */
@Component
final class TrialRuns {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Intake intake;
    private final Db db;
    private final TransactionTemplate transaction;
    private final Clock clock;

    TrialRuns(Intake intake, Db db, TransactionTemplate transaction, Clock clock) {
        this.intake = intake;
        this.db = db;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** @param state the policy's own, as the run left it */
    record Trial<S>(Optional<S> state, List<String> problems) {}

    <S> Trial<S> run(Job job, Class<S> stateType) {
        String run = intake.startCheck(job);
        try {
            boolean ended = awaitEnd(run);
            Optional<S> state = db.sql(
                            "select progress -> 'policy' from unit where run_id = ? and progress is not null", run)
                    .query((row, n) -> Json.read(row.getString(1), stateType))
                    .optional();
            List<String> problems =
                    new ArrayList<>(db.sql("select split_part(message, '. ', 1) from alert where run_id = ?", run)
                            .query((row, n) -> row.getString(1))
                            .list());
            if (!ended) problems.add(whyNotEnded(run));
            return new Trial<>(state, problems);
        } finally {
            transaction.executeWithoutResult(status -> forget(run));
        }
    }

    private boolean awaitEnd(String run) {
        for (Instant deadline = clock.instant().plus(PATIENCE);
                clock.instant().isBefore(deadline);
                LockSupport.parkNanos(100_000_000)) {
            if (db.sql("select status <> 'running' from run where id = ?", run)
                    .query(Boolean.class)
                    .single()) {
                return true;
            }
        }
        return false;
    }

    private String whyNotEnded(String run) {
        return "gave up after %d s, waiting for %s"
                .formatted(
                        PATIENCE.toSeconds(),
                        db.sql("select coalesce(min(waits_for), 'the site to answer') from task where run_id = ?", run)
                                .query(String.class)
                                .single());
    }

    private void forget(String run) {
        db.sql("select count(*) from (select from unit where run_id = ? for update) locked", run)
                .query(Long.class)
                .single();
        db.sql("delete from attempt where unit_id = any(array(select id from unit where run_id = ?))", run)
                .update();
        db.sql("delete from task where run_id = ?", run).update();
        db.sql("delete from session where jar = 'run:' || ?", run).update();
        db.sql("delete from run where id = ?", run).update();
    }
}
