package dev.amble.common.message;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One request that a fetcher sent, or tried to send.
 *
 * @param startedAt when it was written to the connection
 * @param waitMillis how long it waited in its host's queue
 * @param status 0 if no response came
 * @param capture absent if no response came, or it could not be stored
 */
public record Attempt(
        UUID id,
        WebUrl url,
        Tier tier,
        Instant startedAt,
        long waitMillis,
        long durationMillis,
        int status,
        long bytes,
        @Nullable String error,
        String replica,
        @Nullable Capture capture) {
    public Attempt(
            UUID id,
            WebUrl url,
            Tier tier,
            Instant startedAt,
            long waitMillis,
            long durationMillis,
            int status,
            long bytes,
            @Nullable String error,
            String replica) {
        this(id, url, tier, startedAt, waitMillis, durationMillis, status, bytes, error, replica, null);
    }

    /** Stands for an answer that needed no request. It only carries the capture, and is counted nowhere. */
    @Internal
    public static Attempt unsent(UUID id, Request request, Instant date, int status) {
        return new Attempt(id, request.url(), request.tier(), date, 0, 0, status, 0, null, "");
    }

    @Internal
    public Attempt with(Capture kept) {
        return new Attempt(id, url, tier, startedAt, waitMillis, durationMillis, status, bytes, error, replica, kept);
    }
}
