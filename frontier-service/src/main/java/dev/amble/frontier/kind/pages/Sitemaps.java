package dev.amble.frontier.kind.pages;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Home;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;

/** Decides which sitemaps a unit reads. Those that robots.txt names may lie on any host (sitemaps.org). */
record Sitemaps(Home site, Bounds bounds) {
    private static final int DEEPEST_INDEX = 3;

    /** Each is tried only if the one before it is missing. WordPress redirects the first to its own. */
    private static final List<String> USUAL = List.of("/sitemap.xml", "/sitemap_index.xml");

    /** @param named by robots.txt */
    List<JobEffect> ofSeed(List<WebUrl> named) {
        return (named.isEmpty() ? site.arrival().resolve(USUAL.get(0)).stream() : named.stream())
                .<JobEffect>map(url -> new JobEffect.Enqueue(Track.SITEMAPS, errand(url, 0)))
                .toList();
    }

    /** The next usual name, after a sitemap that has one of them proved not to exist. */
    List<JobEffect> afterMissing(Errand missing) {
        int next = USUAL.indexOf(missing.url().path()) + 1;
        if (next == 0 || next == USUAL.size()) return List.of();
        return ofSeed(missing.url().resolve(USUAL.get(next)).stream().toList());
    }

    /** @param depth of the index, among indexes */
    List<JobEffect> ofIndex(WebUrl index, List<WebUrl> sitemaps, int depth) {
        if (depth >= DEEPEST_INDEX) return List.of();
        return sitemaps.stream()
                .<JobEffect>map(url -> mayLead(index, url)
                        ? new JobEffect.Enqueue(Track.SITEMAPS, errand(url, depth + 1))
                        : new JobEffect.Skip(
                                errand(url, depth + 1), new Reason(Reason.Cause.SCOPE, "a sitemap out of scope")))
                .toList();
    }

    /** Whether a sitemap may name, or redirect to, that one. */
    boolean mayLead(WebUrl from, WebUrl to) {
        Host host = to.host();
        return (site.holds(host)
                        || bounds.allows(host)
                        || host.site().equals(from.host().site()))
                && !bounds.excludes(to);
    }

    private static Errand errand(WebUrl url, int depth) {
        return new Errand(Request.get(url, null, Tier.FILE, Request.Wants.ANYTHING), new Purpose.Sitemap(depth));
    }
}
