package dev.amble.frontier.kind.pages;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.FormLinks;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.message.ShortText;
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
import dev.amble.frontier.policy.UnfollowedLinks;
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
import java.util.stream.Stream;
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
        if (errand.purpose() instanceof Purpose.Asset asset) {
            new AssetCollector(decision).read(event, asset);
        } else if (errand.purpose() instanceof Purpose.FindLinks search) {
            List<WebUrl> links = new ScriptLinkSearch(decision).ended(search, finding);
            follow(links, document.url(), document.url(), search.depth() + 1, link -> Optional.empty());
        } else if (errand.purpose() instanceof Purpose.ErrorProbe) {
            probed(finding instanceof Finding.Page page ? page.shortText() : null);
        } else if (finding instanceof Finding.Page page
                && decision.state().errorPages.isErrorPage(page.shortText())) {
            decision.add(new JobEffect.Skip(errand, ErrorPageProbe.SAME_AS_ERROR_PAGE));
        } else if (finding instanceof Finding.Sitemap sitemap) {
            if (sitemap.cut()) {
                decision.note("the sitemap " + document.url() + " is cut short, so it may name more pages");
            }
            follow(sitemap.pages(), document.url(), null, at == null ? 1 : at.depth() + 1, link -> Optional.empty());
            int depth = errand.purpose() instanceof Purpose.Sitemap index ? index.depth() : 0;
            sitemaps.ofIndex(document.url(), sitemap.sitemaps(), depth).forEach(decision::add);
        } else if (at != null && finding instanceof Finding.Page page) {
            save(errand, at, document, page, event.known());
            if (page.assets() != null) new AssetCollector(decision).enqueue(page.assets(), document.url(), 0);
            if (seed && decision.plan().job().scope().depth() == null) {
                sitemaps.ofSeed(event.read().sitemaps()).forEach(decision::add);
            }
            decision.add(
                    new CompareContent(document, page, at.depth(), new TrapDetector(document.url(), page, at.trail())));
        } else if (at == null) {
            sitemaps.afterMissing(errand).forEach(decision::add);
        } else if (finding instanceof Finding.Unusable unusable) {
            decision.add(new JobEffect.Skip(errand, new Reason(Reason.Cause.CONTENT, unusable.why())));
        }
    }

    void compared(CompareContent query, Set<UUID> newContent) {
        TrapDetector detector = query.detector();
        int pagesWithoutNews = detector.score(newContent, decision.state().trapScores);
        follow(
                linksToFollow(query.document(), query.page()),
                query.document().url(),
                query.document().url(),
                query.depth() + 1,
                link -> detector.trailTo(link, pagesWithoutNews));
        Integer deepest = decision.plan().job().scope().depth();
        if (decision.plan().tagsOf(query.document()).nofollow() || (deepest != null && query.depth() >= deepest)) {
            return;
        }
        if (query.page().scriptLinks()) new ScriptLinkSearch(decision).request(query.document(), query.depth());
        FormLinks forms = query.page().forms();
        if (forms != null) {
            Stream.concat(forms.rows().stream(), Stream.ofNullable(forms.next()))
                    .forEach(link -> submit(link, query.document().url(), query.depth() + 1));
        }
    }

    private void submit(FormLinks.Link link, WebUrl page, int depth) {
        Request asked = link.request();
        var request = new Request(asked.url(), asked.method(), asked.payload(), page, Tier.CRAWL, Request.Wants.PAGE);
        decision.add(decision.state()
                .whyOutOfScope(decision.unit(), request.url())
                .<JobEffect>map(why -> new JobEffect.LeaveOut(page, why))
                .orElse(new JobEffect.Enqueue(Track.PAGES, new Errand(request, new Purpose.Page(depth)), link.key())));
    }

    void probed(@Nullable ShortText errorPage) {
        for (ErrorPageProbe.Suspect page : decision.state().errorPages.answered(errorPage)) {
            decision.add(new JobEffect.Withdraw(page.item()));
            decision.add(new JobEffect.Skip(
                    Errand.toPage(page.url(), null, new Purpose.Page(page.depth())),
                    ErrorPageProbe.SAME_AS_ERROR_PAGE));
        }
    }

    private void save(Errand errand, Purpose.Page at, Document document, Finding.Page page, @Nullable Document known) {
        WebUrl url = document.url();
        // Where a redirect led need not be fetched again when a link names it.
        if (!url.equals(errand.url())) {
            decision.add(new JobEffect.Claim(UrlKey.of(url)));
            decision.add(new PageMemory.Redirect(errand.url(), url));
        }
        if (known != null && known.body().equals(document.body())) {
            decision.count(JobEffect.Counter.UNCHANGED, 1);
            return;
        }
        // The answers to a form share its address.
        String name = errand.request().payload() == null
                ? UrlKey.text(site().twin(url))
                : document.body().sha256();
        UUID id = Digests.key(decision.plan().run(), name);
        ShortText text = page.shortText();
        if (text != null && at.depth() > 0) {
            decision.state()
                    .errorPages
                    .saved(text, new ErrorPageProbe.Suspect(text.hash(), url, at.depth(), id))
                    .ifPresent(probe -> decision.add(new JobEffect.Start(probe)));
        } else if (text != null) {
            decision.state().errorPages.seedSays(text);
        }
        decision.add(new JobEffect.SaveInBatch(new Catch(
                id,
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
            List<WebUrl> parts = requireNonNullElse(page.parts(), List.of());
            page.links().stream()
                    .filter(link -> !parts.contains(link))
                    .forEach(link -> leaveOut(document.url(), link, UnfollowedLinks.nofollow(link)));
            return parts;
        }
        return decision.plan().bounds().firstLinks(page.links(), document.url(), decision::note);
    }

    private void follow(
            List<WebUrl> links,
            WebUrl page,
            @Nullable WebUrl from,
            int depth,
            Function<WebUrl, Optional<Trail>> trails) {
        Integer deepest = decision.plan().job().scope().depth();
        if (deepest != null && depth > deepest) {
            decision.state().depthMet = true;
            links.forEach(link -> leaveOut(page, link, UnfollowedLinks.tooDeep(link, deepest)));
            return;
        }
        Home site = site();
        long inScope = 0;
        for (WebUrl link : links) {
            Optional<LeftOut> outOfScope = decision.state().whyOutOfScope(decision.unit(), link);
            if (outOfScope.isPresent()) {
                decision.add(new JobEffect.LeaveOut(page, outOfScope.get()));
                continue;
            }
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

    private void leaveOut(WebUrl page, WebUrl link, LeftOut ifInScope) {
        decision.add(new JobEffect.LeaveOut(
                page, decision.state().whyOutOfScope(decision.unit(), link).orElse(ifInScope)));
    }

    private Home site() {
        return decision.state().site(decision.unit().seed());
    }
}
