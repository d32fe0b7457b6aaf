package dev.amble.frontier.run;

import dev.amble.common.Internal;

/** The run's status does not allow the requested change. */
public final class IllegalMoveException extends RuntimeException {
    @Internal
    public IllegalMoveException(String message) {
        super(message);
    }
}
