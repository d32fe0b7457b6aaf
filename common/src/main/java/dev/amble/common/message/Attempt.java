package dev.amble.common.message;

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
        String replica) {}
