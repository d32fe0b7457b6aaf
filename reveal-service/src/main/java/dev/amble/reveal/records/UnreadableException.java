package dev.amble.reveal.records;

/** The site's text is not what the job expects. The message is a phrase for the user, such as "is not a number". */
public final class UnreadableException extends RuntimeException {
    UnreadableException(String phrase) {
        super(phrase, null, false, false);
    }

    public String phrase() {
        return String.valueOf(getMessage());
    }
}
