package dev.amble.e2e.harness;

import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import dev.amble.common.job.Tier;
import java.net.URI;
import java.time.Duration;

/** A request as a {@link Site} saw it. {@code at} is by the monotonic clock of {@link #now}. */
public record Visit(Duration at, Tier tier, String method, URI uri, Headers headers, String body) {
    private static final long ORIGIN = System.nanoTime();

    public static Duration now() {
        return Duration.ofNanos(System.nanoTime() - ORIGIN);
    }

    /** The path and the query. */
    public String target() {
        return uri.toString();
    }

    /** Empty if it was not sent. */
    public String header(String name) {
        return requireNonNullElse(headers.getFirst(name), "");
    }

    @Override
    public String toString() {
        return at.toMillis() + " ms " + target();
    }
}
