package dev.amble.frontier.pages;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Host;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.ring.Policy;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Saves every page in scope, breadth first, and reads the sitemaps when no depth is given. */
final class PagesPolicy implements Policy {
    private static final int DEEPEST_SITEMAP = 3;

    private final Turn turn;
    private final Plan plan;
    private State state;

    /** @param home the seed's host, or the one that the seed redirected to */
    record State(Host home, boolean depthMet) {}

    @Component
    static final class Factory implements Policy.Factory {
        @Override
        public boolean serves(Plan plan) {
            return !plan.checking() && plan.job().recipe() instanceof Recipe.Pages;
        }

        @Override
        public Policy open(Turn turn) {
            return new PagesPolicy(turn);
        }
    }

    private PagesPolicy(Turn turn) {
        this.turn = turn;
        this.plan = turn.plan();
        this.state = turn.unit()
                .recall(State.class)
                .orElseGet(() -> new State(turn.unit().seed().host(), false));
    }

    @Override
    public void begin() {
        turn.enter(Track.PAGES, Errand.toPage(turn.unit().seed(), null, new Purpose.Page(0)));
    }

    @Override
    public boolean mayVisit(Errand errand, WebUrl target) {
        return !(errand.purpose() instanceof Purpose.Page page) || page.depth() == 0 || inScope(target);
    }

    @Override
    public boolean needsBrowser(Finding finding) {
        return finding instanceof Finding.Page page
                && switch (plan.job().recipe().render()) {
                    case ALWAYS -> true;
                    case AUTO -> page.scripted() && page.links().isEmpty();
                    case NEVER -> false;
                };
    }

    @Override
    public void read(Errand errand, Outcome.Read read, @Nullable Document known) {
        if (errand.purpose() instanceof Purpose.Sitemap at) {
            if (read.finding() instanceof Finding.Sitemap sitemap) {
                follow(sitemap.pages(), null, 1);
                if (at.depth() < DEEPEST_SITEMAP) enterSitemaps(sitemap.sitemaps(), at.depth() + 1);
            }
        } else if (read.finding() instanceof Finding.Page page) {
            keep(errand, read.document(), page, known);
            int depth = ((Purpose.Page) errand.purpose()).depth();
            if (depth == 0) arrive(read);
            follow(page.links(), read.document().url(), depth + 1);
        } else if (read.finding() instanceof Finding.Unusable unusable) {
            turn.skip(errand, new Reason(Reason.Cause.CONTENT, unusable.why()));
        }
    }

    @Override
    public void failed(Errand errand, Outcome.Failed failure) {
        boolean absentSitemap = errand.purpose() instanceof Purpose.Sitemap && !failure.passing();
        if (!absentSitemap) turn.skip(errand, failure.why());
    }

    @Override
    public long room(Track track) {
        long room = plan.limit() - turn.tally().saved - turn.cursors().open(Track.PAGES);
        if (track == Track.PAGES) return room;
        return room > turn.cursors().waiting(Track.PAGES) ? 1 - turn.cursors().open(track) : 0;
    }

    @Override
    public String finish() {
        if (turn.tally().saved >= plan.limit()) return "the limit was met";
        if (turn.tally().candidates == 0 && turn.tally().skipped > 0) return "the seed could not be read";
        return state.depthMet() ? "no page is left within the depth" : "the site has no more pages";
    }

    @Override
    public Object state() {
        return state;
    }

    private void keep(Errand errand, Document document, Finding.Page page, @Nullable Document known) {
        WebUrl url = document.url();
        // Where a redirect led need not be fetched again when a link names it.
        if (!url.equals(errand.url())) turn.claim(List.of(UrlKey.of(url)));
        if (known != null && known.body().equals(document.body())) {
            turn.tally().unchanged++;
            return;
        }
        var facts = new Catch.Page(page.title(), FileNames.ofPage(page.title(), url));
        var caught = new Catch(
                Digests.key(plan.run(), UrlKey.text(url)),
                turn.tally().saved + 1,
                url,
                errand.request().referer(),
                document.body(),
                requireNonNullElse(document.contentType(), "text/html"),
                facts);
        turn.saveWithOthers(caught);
    }

    private void arrive(Outcome.Read seed) {
        WebUrl url = seed.document().url();
        state = new State(url.host(), state.depthMet());
        if (plan.job().scope().depth() != null) return;
        enterSitemaps(
                seed.sitemaps().isEmpty() ? url.resolve("/sitemap.xml").stream().toList() : seed.sitemaps(), 0);
    }

    private void enterSitemaps(List<WebUrl> urls, int depth) {
        for (WebUrl url : urls) {
            turn.enter(
                    Track.SITEMAPS,
                    new Errand(Request.get(url, null, Tier.FILE, Request.Wants.ANYTHING), new Purpose.Sitemap(depth)));
        }
    }

    private void follow(List<WebUrl> links, @Nullable WebUrl from, int depth) {
        Integer deepest = plan.job().scope().depth();
        if (deepest != null && depth > deepest) {
            state = new State(state.home(), true);
            return;
        }
        var purpose = new Purpose.Page(depth);
        for (WebUrl link : links) {
            if (!inScope(link)) continue;
            turn.tally().candidates++;
            turn.enter(Track.PAGES, Errand.toPage(link, from, purpose));
        }
    }

    private boolean inScope(WebUrl url) {
        Host host = url.host();
        boolean ownHost =
                host.equals(state.home()) || host.equals(turn.unit().seed().host());
        return (ownHost || plan.bounds().allows(host)) && plan.bounds().admits(url);
    }
}
