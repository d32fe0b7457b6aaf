package dev.amble.common.message;

import dev.amble.common.job.Pace;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.time.ZoneId;

/**
 * On whose behalf, and how gently, a request is made. It holds no secret: the fetcher reads those from Postgres.
 *
 * @param seed the job's headers go only to this URL's site
 * @param cookieVersion the newest change to the cookie jar that the unit has heard of
 * @param loopback whether the run was opened to loopback by its seeds, on the local stack
 * @param resumedAt when the run last started or was resumed: its session may have changed then, and a host that was
 *     paused earlier gets another chance
 */
public record Terms(
        String run,
        long unit,
        WebUrl seed,
        Pace pace,
        ZoneId zone,
        long cookieVersion,
        boolean loopback,
        Instant resumedAt) {}
