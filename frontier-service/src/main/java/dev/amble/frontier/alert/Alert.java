package dev.amble.frontier.alert;

import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** @param page the stored page that shows the problem */
public record Alert(
        Kind kind,
        String message,
        @Nullable WebUrl url,
        @Nullable BodyRef page) {

    public enum Kind {
        NOTHING_SAVED,
        NOTHING_LISTED,
        INVALID,
        SKIPPED,
        SESSION_EXPIRED,
        HOST_PAUSED,
        STORAGE,
        SCHEDULE,
        /** A service cannot work. Unlike the other kinds, this one is resolved automatically. */
        OUTAGE
    }

    public Alert(Kind kind, String message) {
        this(kind, message, null, null);
    }
}
