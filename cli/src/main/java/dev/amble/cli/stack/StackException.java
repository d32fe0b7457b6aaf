package dev.amble.cli.stack;

/** The local stack cannot do what was asked. The message is one line for the user, with the remedy. */
public final class StackException extends RuntimeException {
    public StackException(String message) {
        super(message);
    }

    public StackException(String message, Throwable cause) {
        super(message, cause);
    }

    static StackException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new StackException("Interrupted while waiting for the local stack.", cause);
    }
}
