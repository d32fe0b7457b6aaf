package dev.amble.frontier.task;

import dev.amble.common.message.Ticket;

/** An open task, as Postgres has it. */
public record Task(long id, long unit, State state, int release, Journey journey) {

    public enum State {
        /** Until a retry's back-off, a deferral or a cooldown is over. */
        TIMED,
        /** Until its host has room. */
        READY,
        OUT,
        /** Until someone resumes the run. */
        HALTED
    }

    /** Whether {@code ticket} belongs to the task's current release, which has no outcome yet. */
    public boolean awaits(Ticket ticket) {
        return state == State.OUT && release == ticket.release();
    }
}
