package dev.amble.frontier.run;

/** The run is not in a state from which the request makes sense. */
public final class IllegalMoveException extends RuntimeException {
    IllegalMoveException(String message) {
        super(message);
    }
}
