package dev.amble.frontier.run;

import dev.amble.common.api.RunSummary.Status;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** The part of a run that changes. What does not is its {@link Plan}. */
@Entity
@Table(name = "run")
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // some fields are only written here, and read in SQL
class RunEntity {
    @Id
    private String id = "";

    private String status = Status.RUNNING.toString();

    private @Nullable String reason;
    private @Nullable Instant resumedAt;
    private @Nullable Instant deadline;
    private @Nullable Instant endedAt;

    private boolean deleting;

    protected RunEntity() {}

    String id() {
        return id;
    }

    Status status() {
        return Status.valueOf(status.toUpperCase(Locale.ROOT));
    }

    boolean ended() {
        return endedAt != null;
    }

    void pause(String why) {
        moveTo(Status.PAUSED, "paused");
        reason = why;
    }

    /** Restarts the run's time limit. */
    void resume(Instant now, @Nullable Duration maxTime) {
        resumedAt = now;
        deadline = maxTime == null ? null : now.plus(maxTime);
        endedAt = null;
    }

    void end(Instant now) {
        endedAt = now;
    }

    /** Moving to the current status is allowed, so that a request can be repeated. */
    void moveTo(Status next, String verb) {
        if (deleting) throw new IllegalMoveException("run %s is being deleted, so it cannot be %s".formatted(id, verb));
        if (!mayMove(status(), next)) {
            throw new IllegalMoveException("run %s is %s, so it cannot be %s".formatted(id, status, verb));
        }
        status = next.toString();
        reason = null;
    }

    private static boolean mayMove(Status from, Status to) {
        return switch (from) {
            case RUNNING -> to != Status.FAILED;
            case PAUSED -> to == from || to == Status.RUNNING || to == Status.CANCELLED;
            case COMPLETE, ALERTED -> to == from || to == Status.RUNNING;
            case FAILED, CANCELLED -> to == from;
        };
    }
}
