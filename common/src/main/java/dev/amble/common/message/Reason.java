package dev.amble.common.message;

/** Why something did not happen: a cause for programs, and a phrase for people, without the URL. */
public record Reason(Cause cause, String detail) {
    public enum Cause {
        STATUS,
        CHALLENGE,
        NETWORK,
        TOO_LARGE,
        ROBOTS,
        ADDRESS,
        REDIRECTS,
        SCOPE,
        TRAP,
        CONTENT,
        HOST_CLOSED,
        HOST_BLOCKED,
        PACE,
        STORE,
        RUN_STOPPED,
        BROWSER,
        NO_BROWSER,
        LOST,
        /** A "not found" page, sent as a success. */
        MISSING,
        /** A notice of an error, of maintenance or of a refusal, sent as a success. */
        ERROR_PAGE,
        LOGIN,
        /** Empty, blank, cut short, or a page in place of a picture. */
        DAMAGED,
        /** The run that is being replayed has no good answer to the request. */
        NOT_CAPTURED,
        /** A file of a type that the job does not want. */
        FILE_TYPE
    }
}
