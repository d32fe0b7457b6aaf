package dev.amble.common.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An alert of any run. It is {@code resolved} once the run has been resumed or retried.
 *
 * @param state open, resolved, recovered or dismissed; null from a server of an earlier release
 */
public record RaisedAlert(
        long id,
        String run,
        @Nullable String job,
        @Nullable String seed,
        String kind,
        String message,
        @Nullable String url,
        Instant raisedAt,
        boolean resolved,
        @Nullable String state) {
    public RaisedAlert(
            long id,
            String run,
            @Nullable String job,
            @Nullable String seed,
            String kind,
            String message,
            @Nullable String url,
            Instant raisedAt,
            boolean resolved) {
        this(id, run, job, seed, kind, message, url, raisedAt, resolved, null);
    }
}
