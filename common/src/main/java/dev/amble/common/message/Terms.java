package dev.amble.common.message;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.job.Pace;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * The run's settings that travel with each request. They hold no secret: the fetcher reads those from Postgres.
 *
 * @param seed the job's headers go only to this URL's site
 * @param cookieVersion the newest version of the cookie jar that the unit knows
 * @param loopback whether the run may request loopback addresses, as on the local stack when its seeds are there
 * @param resumedAt when the run last started or was resumed: its session may have changed then, and a host that was
 *     paused earlier is tried again
 * @param actions the rules for links that act; absent for the defaults
 * @param replay the run whose captures answer every request, if this run is a replay
 */
public record Terms(
        String run,
        long unit,
        WebUrl seed,
        Pace pace,
        ZoneId zone,
        long cookieVersion,
        boolean loopback,
        Instant resumedAt,
        @Nullable ActionRules actions,
        @Nullable String replay) {

    public Terms(
            String run,
            long unit,
            WebUrl seed,
            Pace pace,
            ZoneId zone,
            long cookieVersion,
            boolean loopback,
            Instant resumedAt) {
        this(run, unit, seed, pace, zone, cookieVersion, loopback, resumedAt, null, null);
    }

    @Internal
    public Terms withActions(ActionRules rules) {
        return new Terms(
                run,
                unit,
                seed,
                pace,
                zone,
                cookieVersion,
                loopback,
                resumedAt,
                rules.equals(ActionRules.DEFAULT) ? null : rules,
                replay);
    }

    @Internal
    public Terms replaying(@Nullable String source) {
        return new Terms(run, unit, seed, pace, zone, cookieVersion, loopback, resumedAt, actions, source);
    }

    @Internal
    public ActionRules actionRules() {
        return requireNonNullElse(actions, ActionRules.DEFAULT);
    }
}
