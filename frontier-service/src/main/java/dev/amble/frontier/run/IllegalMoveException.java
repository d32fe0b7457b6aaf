package dev.amble.frontier.run;

/** The run's status does not allow the requested change. */
public final class IllegalMoveException extends RuntimeException {
    IllegalMoveException(String message) {
        super(message);
    }
}
