package dev.amble.reveal.limit;

/** A body exceeds a limit. The message is a phrase for the user that names the limit. */
public final class OverLimitException extends RuntimeException {
    public OverLimitException(String phrase) {
        super(phrase, null, false, false);
    }

    public String phrase() {
        return String.valueOf(getMessage());
    }
}
