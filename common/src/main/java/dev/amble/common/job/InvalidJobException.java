package dev.amble.common.job;

/** Its message is one line for the user: where the mistake is, what it is, and what to write instead. */
public final class InvalidJobException extends RuntimeException {
    public InvalidJobException(String message) {
        super(message);
    }
}
