package dev.amble.common.message;

import dev.amble.common.Internal;
import org.jspecify.annotations.Nullable;

/** One answer that a draft or a repair rests on. A {@code failure} says why it is missing or incomplete. */
@Internal
public record Sample(
        Source source,
        Request request,
        @Nullable Document document,
        @Nullable String failure) {
    public enum Source {
        FETCHED,
        /** The first page, as the browser built it. */
        RENDERED,
        /** What that page's scripts asked for. */
        SCRIPT
    }
}
