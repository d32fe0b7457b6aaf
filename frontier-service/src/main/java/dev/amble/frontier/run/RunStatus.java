package dev.amble.frontier.run;

import jakarta.persistence.EnumeratedValue;
import java.util.Locale;

/** A run's states, and the moves between them. */
public enum RunStatus {
    RUNNING,
    PAUSED,
    COMPLETE,
    ALERTED,
    FAILED,
    CANCELLED;

    @EnumeratedValue
    final String label = name().toLowerCase(Locale.ROOT);

    boolean mayBecome(RunStatus next) {
        return switch (next) {
            case RUNNING -> this == PAUSED || this == COMPLETE || this == ALERTED;
            case PAUSED, COMPLETE, ALERTED -> this == RUNNING;
            case CANCELLED -> this == RUNNING || this == PAUSED;
            case FAILED -> false;
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
