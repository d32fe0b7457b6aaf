package dev.amble.common.message;

import dev.amble.common.job.Tier;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One request that a fetcher sent, or tried to send.
 *
 * @param startedAt when it was written
 * @param waitMillis how long it stood in its lane
 * @param status 0 where no answer came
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
