package dev.amble.frontier.pages;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Host;
import dev.amble.common.url.Logins;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.plan.Home;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.ring.Policy;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Scout;
import dev.amble.frontier.trap.Trail;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Saves every page in scope, breadth first, and reads the sitemaps when no depth is given. */
final class PagesPolicy implements Policy {
    private final Turn turn;
    private final Plan plan;
    private final Notebook notebook;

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
        this.notebook = turn.unit().recall(Notebook.class).orElseGet(Notebook::new);
    }

    @Override
    public void begin() {
        turn.enter(Track.PAGES, Errand.toPage(turn.unit().seed(), null, new Purpose.Page(0)));
    }

    @Override
    public boolean mayVisit(Errand errand, WebUrl target) {
        if (!(errand.purpose() instanceof Purpose.Page page)) return sitemaps().mayLead(errand.url(), target);
        return page.depth() == 0 ? plan.bounds().letsSeedMove(errand.url(), target) : inScope(target);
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
        Document document = read.document();
        Purpose.Page at = errand.purpose() instanceof Purpose.Page page ? page : null;
        boolean seed = at != null && at.depth() == 0;
        if (seed && !document.url().equals(turn.unit().seed())) notebook.arrival = document.url();
        if (read.finding() instanceof Finding.Sitemap sitemap) {
            follow(sitemap.pages(), null, at == null ? 1 : at.depth() + 1, null);
            int depth = errand.purpose() instanceof Purpose.Sitemap index ? index.depth() : 0;
            sitemaps().enterIndexed(document.url(), sitemap.sitemaps(), depth);
        } else if (at != null && read.finding() instanceof Finding.Page page) {
            keep(errand, document, page, known);
            if (seed && plan.job().scope().depth() == null) sitemaps().enterThoseOf(read);
            var scout = new Scout(document.url(), page, at.trail(), notebook.ruts, turn::firstSeen);
            follow(linksToFollow(document, page), document.url(), at.depth() + 1, scout);
        } else if (at != null && read.finding() instanceof Finding.Unusable unusable) {
            turn.skip(errand, new Reason(Reason.Cause.CONTENT, unusable.why()));
        }
    }

    @Override
    public void failed(Errand errand, Outcome.Failed failure) {
        boolean absentSitemap = errand.purpose() instanceof Purpose.Sitemap at
                && at.depth() == 0
                && !failure.passing()
                && failure.why().cause() != Reason.Cause.SCOPE;
        if (!absentSitemap) turn.skip(errand, failure.why());
    }

    @Override
    public long room(Track track) {
        long room = plan.limit() - turn.tally().saved - turn.cursors().open(Track.PAGES);
        if (track == Track.PAGES) return room;
        return room > turn.cursors().waiting(Track.PAGES) ? 1 - turn.cursors().open(track) : 0;
    }

    /** A trap is judged as its links leave the backlog, by all that has come back since they were entered. */
    @Override
    public void admit(Turn.Admission link) {
        Trail trail = link.errand().purpose() instanceof Purpose.Page page ? page.trail() : null;
        if (trail != null && notebook.ruts.traps(trail)) {
            link.decline(trail.stride().asTrap());
        } else {
            link.start(null);
        }
    }

    @Override
    public String finish() {
        Tally tally = turn.tally();
        if (tally.saved >= plan.limit()) return "the limit was met";
        if (tally.candidates + tally.saved + tally.unchanged == 0 && tally.skipped > 0) {
            return "the seed could not be read";
        }
        if (notebook.depthMet) return "no page is left within the depth";
        return notebook.nofollowMet ? "no page is left but behind nofollow" : "the site has no more pages";
    }

    @Override
    public Object state() {
        return notebook;
    }

    private void keep(Errand errand, Document document, Finding.Page page, @Nullable Document known) {
        WebUrl url = document.url();
        WebUrl twin = home().twin(url);
        // Where a redirect led need not be fetched again when a link names it.
        if (!url.equals(errand.url())) turn.claim(List.of(UrlKey.of(url)));
        if (known != null && known.body().equals(document.body())) {
            turn.tally().unchanged++;
            return;
        }
        var facts = new Catch.Page(page.title(), FileNames.ofPage(page.title(), url));
        var caught = new Catch(
                Digests.key(plan.run(), UrlKey.text(twin)),
                turn.tally().saved + turn.tally().withdrawn + 1,
                url,
                errand.request().referer(),
                document.body(),
                requireNonNullElse(document.contentType(), "text/html"),
                facts);
        turn.saveWithOthers(caught);
    }

    private List<WebUrl> linksToFollow(Document document, Finding.Page page) {
        List<WebUrl> links = page.links();
        if (plan.tagsOf(document).nofollow()) {
            if (!notebook.nofollowMet) turn.note(RobotsTags.NO_LINKS.detail());
            notebook.nofollowMet = true;
            return requireNonNullElse(page.parts(), List.of());
        }
        return turn.plan().bounds().firstLinks(links, document.url(), turn::note);
    }

    private void follow(List<WebUrl> links, @Nullable WebUrl from, int depth, @Nullable Scout scout) {
        Integer deepest = plan.job().scope().depth();
        if (deepest != null && depth > deepest) {
            notebook.depthMet = true;
            return;
        }
        Home home = home();
        var plain = new Purpose.Page(depth);
        for (WebUrl link : links) {
            if (!inScope(link)) continue;
            turn.tally().candidates++;
            Trail trail = scout == null ? null : scout.trailTo(link);
            UUID key = UrlKey.of(home.twin(Logins.withoutWayBack(link)));
            // Under a key of its own, so that being dropped does not hide it from a page that is not barren.
            if (trail != null && trail.barren() > 0) key = Digests.key("stale " + key);
            turn.enter(
                    Track.PAGES,
                    Errand.toPage(link, from, trail == null ? plain : new Purpose.Page(depth, trail)),
                    key);
        }
    }

    private boolean inScope(WebUrl url) {
        Host host = url.host();
        return (home().holds(host)
                        || host.equals(notebook.home)
                        || plan.bounds().allows(host))
                && plan.bounds().admits(url);
    }

    private Home home() {
        WebUrl seed = turn.unit().seed();
        return new Home(seed, requireNonNullElse(notebook.arrival, seed));
    }

    private Sitemaps sitemaps() {
        return new Sitemaps(turn, home());
    }
}
