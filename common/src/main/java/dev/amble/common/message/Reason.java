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
        LOST
    }
}
