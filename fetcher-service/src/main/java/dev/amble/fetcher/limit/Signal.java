package dev.amble.fetcher.limit;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The result of one request, as input to its host's health. */
public sealed interface Signal {
    record Success() implements Signal {}

    /** @param what a phrase such as "status 500" or "connection refused" */
    record Failure(String what) implements Signal {}

    /** A 429 or a 503. */
    record Refusal(int status, @Nullable Duration retryAfter) implements Signal {}
}
