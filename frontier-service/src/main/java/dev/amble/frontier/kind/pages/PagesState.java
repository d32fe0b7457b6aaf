package dev.amble.frontier.kind.pages;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Home;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.trap.TrapScores;
import org.jspecify.annotations.Nullable;

/** What a pages unit keeps between transactions. */
@Internal
@Stored
public final class PagesState {
    /** The host that the seed led to, in a unit that was stored before {@link #arrival} existed. */
    @Nullable
    Host home;

    /** Where the seed's redirects led, if it had any. */
    @Nullable
    WebUrl arrival;

    @JsonProperty("ruts")
    TrapScores trapScores = new TrapScores();

    boolean depthMet;
    boolean nofollowMet;

    PagesState copy() {
        var copy = new PagesState();
        copy.home = home;
        copy.arrival = arrival;
        copy.trapScores = trapScores.copy();
        copy.depthMet = depthMet;
        copy.nofollowMet = nofollowMet;
        return copy;
    }

    Home site(WebUrl seed) {
        return new Home(seed, requireNonNullElse(arrival, seed));
    }

    boolean inScope(UnitFacts unit, WebUrl url) {
        Host host = url.host();
        Bounds bounds = unit.plan().bounds();
        return (site(unit.seed()).holds(host) || host.equals(home) || bounds.allows(host)) && bounds.admits(url);
    }
}
