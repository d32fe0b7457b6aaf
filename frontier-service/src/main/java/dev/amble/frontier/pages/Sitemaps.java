package dev.amble.frontier.pages;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Home;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;

/** Decides which sitemaps a {@code pages} unit reads. Those that robots.txt names may lie on any host (sitemaps.org). */
record Sitemaps(Turn turn, Home home) {
    private static final int DEEPEST_INDEX = 3;

    void enterThoseOf(Outcome.Read seed) {
        List<WebUrl> named = seed.sitemaps();
        (named.isEmpty() ? home.arrival().resolve("/sitemap.xml").stream().toList() : named)
                .forEach(url -> turn.enter(Track.SITEMAPS, errand(url, 0)));
    }

    /** @param depth of the index, among indexes */
    void enterIndexed(WebUrl index, List<WebUrl> sitemaps, int depth) {
        if (depth >= DEEPEST_INDEX) return;
        for (WebUrl url : sitemaps) {
            if (mayLead(index, url)) {
                turn.enter(Track.SITEMAPS, errand(url, depth + 1));
            } else {
                turn.skip(errand(url, depth + 1), new Reason(Reason.Cause.SCOPE, "a sitemap out of scope"));
            }
        }
    }

    /** Whether a sitemap may name, or redirect to, that one. */
    boolean mayLead(WebUrl from, WebUrl to) {
        Bounds bounds = turn.plan().bounds();
        Host host = to.host();
        return (home.holds(host)
                        || bounds.allows(host)
                        || host.site().equals(from.host().site()))
                && !bounds.excludes(to);
    }

    private static Errand errand(WebUrl url, int depth) {
        return new Errand(Request.get(url, null, Tier.FILE, Request.Wants.ANYTHING), new Purpose.Sitemap(depth));
    }
}
