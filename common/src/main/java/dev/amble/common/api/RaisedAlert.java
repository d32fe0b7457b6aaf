package dev.amble.common.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An alert of any run. It is {@code resolved} once the run has been resumed or retried. */
public record RaisedAlert(
        long id,
        String run,
        @Nullable String job,
        @Nullable String seed,
        String kind,
        String message,
        @Nullable String url,
        Instant raisedAt,
        boolean resolved) {}
