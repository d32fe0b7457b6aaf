package dev.amble.frontier.run;

import dev.amble.common.api.RunSummary.Status;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.plan.Plans;
import dev.amble.frontier.pulse.Pulse;
import dev.amble.frontier.ring.Ring;
import dev.amble.frontier.unit.Units;
import java.time.Clock;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Pauses, resumes, cancels and retries runs. Each may be asked twice. */
@Component
public final class RunControl {
    public static final String OUT_OF_TIME = "its --max-time was up";

    private static final Set<Alert.Kind> ANSWERED_BY_RESUMING =
            EnumSet.of(Alert.Kind.SESSION_EXPIRED, Alert.Kind.HOST_PAUSED, Alert.Kind.STORAGE);

    private final TransactionTemplate transaction;
    private final RunRepository runs;
    private final Plans plans;
    private final Units units;
    private final SessionTable sessions;
    private final Alerts alerts;
    private final Ring ring;
    private final Finisher finisher;
    private final Pulse pulse;
    private final Clock clock;

    RunControl(
            TransactionTemplate transaction,
            RunRepository runs,
            Plans plans,
            Units units,
            SessionTable sessions,
            Alerts alerts,
            Ring ring,
            Finisher finisher,
            Pulse pulse,
            Clock clock) {
        this.transaction = transaction;
        this.runs = runs;
        this.plans = plans;
        this.units = units;
        this.sessions = sessions;
        this.alerts = alerts;
        this.ring = ring;
        this.finisher = finisher;
        this.pulse = pulse;
        this.clock = clock;
    }

    public void pause(String id) {
        change(id, run -> run.pause("it was paused by hand"));
    }

    /** For a problem with the disk or the out folder. A run that is not running is left as it is. */
    public void pauseFor(String id, String problem) {
        transaction.executeWithoutResult(status -> alerts.pause(id, null, new Alert(Alert.Kind.STORAGE, problem)));
    }

    /** Goes on after a pause, or with the backlog of a host that was paused. */
    public void resume(String id, @Nullable String cookieText) {
        change(id, run -> {
            if (run.status() == Status.COMPLETE) {
                throw new IllegalMoveException(
                        "run " + id + " is complete; `amble retry " + id + "` tries again what it skipped");
            }
            restart(run, "resumed");
            if (cookieText != null) sessions.replaceCookies(id, cookieText);
            alerts.resolve(id, ANSWERED_BY_RESUMING);
            ring.reopen(id, false);
        });
    }

    public void retry(String id) {
        change(id, run -> {
            restart(run, "retried");
            alerts.resolve(id, EnumSet.allOf(Alert.Kind.class));
            ring.reopen(id, true);
        });
    }

    /** What was saved stays. */
    public void cancel(String id) {
        change(id, run -> run.moveTo(Status.CANCELLED, "cancelled"));
        finisher.wake();
    }

    void pauseOutOfTime(String id) {
        change(id, run -> {
            if (run.status() != Status.RUNNING) return;
            run.pause(OUT_OF_TIME);
            runs.flush();
            alerts.announce(id);
        });
    }

    private void restart(RunEntity run, String verb) {
        run.moveTo(Status.RUNNING, verb);
        if (run.ended() && units.resumable(run.id()).isEmpty()) {
            throw new IllegalMoveException(
                    "run %s is older than the retention, so its backlog is gone; run the job again"
                            .formatted(run.id()));
        }
        run.resume(clock.instant(), plans.of(run.id()).job().options().maxTime());
    }

    private void change(String id, Consumer<RunEntity> change) {
        transaction.executeWithoutResult(status -> change.accept(runs.lock(id)));
        pulse.wake();
    }
}
