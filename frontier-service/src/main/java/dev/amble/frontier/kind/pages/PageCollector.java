package dev.amble.frontier.kind.pages;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Logins;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.plan.Home;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Trail;
import dev.amble.frontier.trap.TrapDetector;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saves a page that has been read, and enqueues the pages and sitemaps that it leads to. */
record PageCollector(DecisionBuilder<PagesState> decision) {
    /** Asks which parts of a page's content are new to the unit. */
    record CompareContent(Document document, Finding.Page page, int depth, TrapDetector detector)
            implements Query.FirstSeen {
        @Override
        public List<UUID> keys() {
            return detector.contentKeys();
        }
    }

    void read(Event.Read event) {
        Errand errand = event.errand();
        Document document = event.read().document();
        Finding finding = event.read().finding();
        Purpose.Page at = errand.purpose() instanceof Purpose.Page page ? page : null;
        boolean seed = at != null && at.depth() == 0;
        if (seed && !document.url().equals(decision.unit().seed())) decision.state().arrival = document.url();
        var sitemaps = new Sitemaps(site(), decision.plan().bounds());
        if (finding instanceof Finding.Sitemap sitemap) {
            follow(sitemap.pages(), null, at == null ? 1 : at.depth() + 1, link -> Optional.empty());
            int depth = errand.purpose() instanceof Purpose.Sitemap index ? index.depth() : 0;
            sitemaps.ofIndex(document.url(), sitemap.sitemaps(), depth).forEach(decision::add);
        } else if (at != null && finding instanceof Finding.Page page) {
            save(errand, document, page, event.known());
            if (seed && decision.plan().job().scope().depth() == null) {
                sitemaps.ofSeed(event.read().sitemaps()).forEach(decision::add);
            }
            decision.add(
                    new CompareContent(document, page, at.depth(), new TrapDetector(document.url(), page, at.trail())));
        } else if (at != null && finding instanceof Finding.Unusable unusable) {
            decision.add(new JobEffect.Skip(errand, new Reason(Reason.Cause.CONTENT, unusable.why())));
        }
    }

    void compared(CompareContent query, Set<UUID> newContent) {
        TrapDetector detector = query.detector();
        int pagesWithoutNews = detector.score(newContent, decision.state().trapScores);
        follow(
                linksToFollow(query.document(), query.page()),
                query.document().url(),
                query.depth() + 1,
                link -> detector.trailTo(link, pagesWithoutNews));
    }

    private void save(Errand errand, Document document, Finding.Page page, @Nullable Document known) {
        WebUrl url = document.url();
        // Where a redirect led need not be fetched again when a link names it.
        if (!url.equals(errand.url())) decision.add(new JobEffect.Claim(UrlKey.of(url)));
        if (known != null && known.body().equals(document.body())) {
            decision.count(JobEffect.Counter.UNCHANGED, 1);
            return;
        }
        decision.add(new JobEffect.SaveInBatch(new Catch(
                Digests.key(decision.plan().run(), UrlKey.text(site().twin(url))),
                decision.unit().counts().numbered() + 1,
                url,
                errand.request().referer(),
                document.body(),
                requireNonNullElse(document.contentType(), "text/html"),
                new Catch.Page(page.title(), FileNames.ofPage(page.title(), url)))));
    }

    private List<WebUrl> linksToFollow(Document document, Finding.Page page) {
        if (decision.plan().tagsOf(document).nofollow()) {
            if (!decision.state().nofollowMet) decision.note(RobotsTags.NO_LINKS.detail());
            decision.state().nofollowMet = true;
            return requireNonNullElse(page.parts(), List.of());
        }
        return decision.plan().bounds().firstLinks(page.links(), document.url(), decision::note);
    }

    private void follow(
            List<WebUrl> links, @Nullable WebUrl from, int depth, Function<WebUrl, Optional<Trail>> trails) {
        Integer deepest = decision.plan().job().scope().depth();
        if (deepest != null && depth > deepest) {
            decision.state().depthMet = true;
            return;
        }
        Home site = site();
        long inScope = 0;
        for (WebUrl link : links) {
            if (!decision.state().inScope(decision.unit(), link)) continue;
            inScope++;
            Trail trail = trails.apply(link).orElse(null);
            UUID key = UrlKey.of(site.twin(Logins.withoutWayBack(link)));
            // It may be skipped as a trap. Under another key, a page with new content can still enqueue it.
            if (trail != null && trail.barren() > 0) key = Digests.key("stale " + key);
            decision.add(
                    new JobEffect.Enqueue(Track.PAGES, Errand.toPage(link, from, new Purpose.Page(depth, trail)), key));
        }
        decision.count(JobEffect.Counter.CANDIDATES, inScope);
    }

    private Home site() {
        return decision.state().site(decision.unit().seed());
    }
}
