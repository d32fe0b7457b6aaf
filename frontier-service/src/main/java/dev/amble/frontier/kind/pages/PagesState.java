package dev.amble.frontier.kind.pages;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Home;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.trap.TrapScores;
import java.util.Optional;
import java.util.UUID;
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

    ErrorPageProbe errorPages = new ErrorPageProbe();

    /** The searches in a row in which the browser found no link. */
    int idleLinkSearches;

    /** The key of the last known page that was enqueued although no link named it. */
    @Nullable
    UUID lastUnlinked;

    boolean unlinkedAsked;
    boolean depthMet;
    boolean nofollowMet;

    PagesState copy() {
        var copy = new PagesState();
        copy.home = home;
        copy.arrival = arrival;
        copy.trapScores = trapScores.copy();
        copy.errorPages = errorPages.copy();
        copy.idleLinkSearches = idleLinkSearches;
        copy.lastUnlinked = lastUnlinked;
        copy.unlinkedAsked = unlinkedAsked;
        copy.depthMet = depthMet;
        copy.nofollowMet = nofollowMet;
        return copy;
    }

    Home site(WebUrl seed) {
        return new Home(seed, requireNonNullElse(arrival, seed));
    }

    boolean inScope(UnitFacts unit, WebUrl url) {
        return whyOutOfScope(unit, url).isEmpty();
    }

    Optional<LeftOut> whyOutOfScope(UnitFacts unit, WebUrl url) {
        Host host = url.host();
        Bounds bounds = unit.plan().bounds();
        Home site = site(unit.seed());
        Recipe.Extent extent =
                unit.plan().job().recipe() instanceof Recipe.Pages pages ? pages.scope() : Recipe.Extent.HOST;
        boolean own = site.holds(host) || host.equals(home);
        boolean inDomain = extent == Recipe.Extent.DOMAIN
                && host.site().equals(site.arrival().host().site());
        if (!own && !inDomain && !bounds.allows(host)) return Optional.of(UnfollowedLinks.otherHost(url));
        if (own
                && extent == Recipe.Extent.PATH
                && !SitePart.folderOf(site.seed()).holds(url)
                && !SitePart.folderOf(site.arrival()).holds(url)) {
            return Optional.of(
                    LeftOut.by(Rule.LINK_OUTSIDE, url, "it is outside the seed's folder; --scope host follows it"));
        }
        return bounds.admits(url) ? Optional.empty() : Optional.of(UnfollowedLinks.excluded(url));
    }
}
