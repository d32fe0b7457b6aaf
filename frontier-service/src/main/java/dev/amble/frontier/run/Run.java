package dev.amble.frontier.run;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** The part of a run that changes. What does not is its {@link Plan}. */
@Entity
@DynamicUpdate
@SuppressWarnings("UnusedVariable") // some fields are only written here, and read in SQL
class Run {
    @Id
    private String id = "";

    @Enumerated(EnumType.STRING)
    private RunStatus status = RunStatus.RUNNING;

    private @Nullable String reason;
    private @Nullable Instant resumedAt;
    private @Nullable Instant deadline;
    private @Nullable Instant endedAt;

    protected Run() {}

    String id() {
        return id;
    }

    RunStatus status() {
        return status;
    }

    boolean ended() {
        return endedAt != null;
    }

    void pause(String why) {
        moveTo(RunStatus.PAUSED, "paused");
        reason = why;
    }

    /** The time allowed starts again. */
    void resume(Instant now, @Nullable Duration maxTime) {
        resumedAt = now;
        deadline = maxTime == null ? null : now.plus(maxTime);
        endedAt = null;
    }

    void end(Instant now) {
        endedAt = now;
    }

    /** Being there already is no mistake, so that a request can be repeated. */
    void moveTo(RunStatus next, String verb) {
        if (status != next && !status.mayBecome(next)) {
            throw new IllegalMoveException("run %s is %s, so it cannot be %s".formatted(id, status, verb));
        }
        status = next;
        reason = null;
    }
}
