package dev.amble.reveal.limit;

/** Refuses one body. The message is a phrase for the user, which names the limit. */
public final class OverLimitException extends RuntimeException {
    public OverLimitException(String phrase) {
        super(phrase, null, false, false);
    }

    public String phrase() {
        return String.valueOf(getMessage());
    }
}
