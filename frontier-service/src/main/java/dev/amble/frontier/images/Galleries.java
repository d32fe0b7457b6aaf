package dev.amble.frontier.images;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Source;
import dev.amble.common.url.Host;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Takes candidates from pages, and decides which page to read next, plainly or in the browser, when more are needed. */
record Galleries(Turn turn, Recipe.Images recipe, Notebook notebook, ImageBooks books) {
    private static final int DEFAULT_DEPTH = 2;

    private static final int IDLE_RENDERS_TO_STOP = 4;
    private static final int LINKS_OF_A_LIST = 5;
    private static final int MOST_PAGES_WITHOUT_PICTURES = 300;

    void read(Document page, Finding.Gallery gallery, Purpose.Gallery at) {
        if (notebook.home == null) notebook.home = page.url().host();
        if (turn.plan().tagsOf(page).noimageindex()) {
            turn.skip(Errand.toPage(page.url(), null, at), RobotsTags.NO_PICTURES);
            notebook.pagesWithoutPictures++;
            new Onward(this, page, at).follow(gallery, 0, gallery.candidates().isEmpty());
            return;
        }
        if (alwaysRenders()) {
            scroll(page, at, firstTarget(), true);
            return;
        }
        int added = add(gallery.candidates(), page, at.depth());
        notebook.pagesWithoutPictures = added > 0 ? 0 : notebook.pagesWithoutPictures + 1;
        new Onward(this, page, at).follow(gallery, added, gallery.candidates().isEmpty());
        if (!gallery.scripted() || recipe.render() == Recipe.Render.NEVER) return;
        boolean seed = page.url().equals(turn.unit().seed()) || (at.depth() == 0 && turn.tally().candidates == 0);
        if (gallery.candidates().isEmpty() && (seed || gallery.contentLinks().size() < LINKS_OF_A_LIST)) {
            scroll(page, at, firstTarget(), true);
        } else if (gallery.next() == null && at.depth() == 0) {
            scroll(page, at, firstTarget(), false);
        }
    }

    /** A seed that is itself a picture has nothing to climb. */
    void readPicture(Document file, Finding.Picture picture, int depth) {
        if (turn.plan().tagsOf(file).refusesFile()) {
            turn.skip(Errand.toPage(file.url(), null, new Purpose.Gallery(depth, 0)), RobotsTags.NO_PICTURES);
            return;
        }
        var shown = new Source(file.url(), Source.Evidence.SHOWN, null, 0);
        var candidate = new Candidate(file.url(), picture.longerSide(), List.of(), null, "", false);
        enlist(List.of(Climb.of(turn.tally().candidates + 1, candidate, file, depth)
                .after(new Try.File(new Lead(shown, file.url(), Lead.Rung.PAGE), file, picture))));
    }

    void scrolled(Purpose.Scroll scroll, Finding.Scrolled end) {
        add(end.page().candidates(), scroll.page(), scroll.at().depth());
        long added = turn.tally().candidates - notebook.candidatesBeforeRender;
        notebook.scrollGained |= added > 0;
        notebook.scrollRenders++;
        if (alwaysRenders()) notebook.pagesWithoutPictures = added > 0 ? 0 : notebook.pagesWithoutPictures + 1;
        new Onward(this, scroll.page(), scroll.at())
                .follow(end.page(), added, added == 0 && end.page().candidates().isEmpty());
        switch (end.stop()) {
            case TARGET_MET ->
                scroll(scroll.page(), scroll.at(), (int) Math.min(Integer.MAX_VALUE, 2L * scroll.target()), true);
            case FEED_ENDED -> notebook.whyNoMore = added > 0 ? "the feed ended" : notebook.whyNoMore;
            case REQUEST_FAILED -> stoppedShort("a request of the page's script failed, so the feed may hold more");
            case ROUND_CAP -> stoppedShort("scrollRoundCap (" + recipe.scrollRoundCap() + ") was met");
        }
    }

    /** Returns how many were new to the unit. */
    int add(List<Candidate> found, Document page, int depth) {
        boolean nofollow = turn.plan().tagsOf(page).nofollow();
        List<Candidate> wanted = found.stream()
                .map(candidate -> nofollow ? withoutLinks(candidate) : candidate)
                .filter(candidate -> wanted(candidate, page, depth))
                .toList();
        List<UUID> keys = wanted.stream()
                .flatMap(candidate -> Stream.of(UrlKey.of(candidate.shown()), Candidates.keyAsCover(candidate)))
                .toList();
        Set<UUID> met = books.candidates().met(turn.unit().id(), keys);
        List<Climb> climbs = new ArrayList<>();
        for (Candidate candidate : wanted) {
            if (!met.contains(Candidates.keyAsCover(candidate)) && met.add(UrlKey.of(candidate.shown()))) {
                climbs.add(Climb.of(turn.tally().candidates + climbs.size() + 1, candidate, page, depth));
            }
        }
        return enlist(climbs);
    }

    /** Whether the page behind a picture may be collected, should it be an album. */
    boolean mayEnter(Climb cover) {
        WebUrl album = cover.candidate().detail();
        return album != null && mayGoBelow(cover.depth()) && inScope(album);
    }

    void enterLater(Climb cover) {
        WebUrl album = requireNonNull(cover.candidate().detail());
        turn.enter(Track.PAGES, Errand.toPage(album, cover.page().url(), new Purpose.Gallery(cover.depth() + 1, 0)));
    }

    boolean mayGoBelow(int depth) {
        return depth < requireNonNullElse(turn.plan().job().scope().depth(), DEFAULT_DEPTH);
    }

    boolean inScope(WebUrl url) {
        Host host = url.host();
        Bounds bounds = turn.plan().bounds();
        return (host.equals(notebook.home) || host.equals(turn.unit().seed().host()) || bounds.allows(host))
                && !bounds.excludes(url);
    }

    /** One page at a time, and only while the candidates in hand cannot meet the limit. */
    long room(Track track, Candidates.Census census) {
        Cursors cursors = turn.cursors();
        long inHand = census.active() + census.of(Candidates.State.WAITING);
        boolean reading = Stream.of(Track.PAGES, Track.FEEDS, Track.RESERVE).anyMatch(kind -> cursors.open(kind) > 0);
        if (reading || turn.tally().saved + inHand >= turn.plan().limit()) return 0;
        if (notebook.pagesWithoutPictures >= MOST_PAGES_WITHOUT_PICTURES) {
            stoppedShort(MOST_PAGES_WITHOUT_PICTURES + " pages in a row had no new picture");
            return 0;
        }
        boolean pages = cursors.waiting(Track.PAGES) > 0;
        if (cursors.waiting(Track.FEEDS) > 0 && (notebook.feedFirst || !pages)) return track == Track.FEEDS ? 1 : 0;
        if (pages) return track == Track.PAGES ? 1 : 0;
        notebook.reserveOpen |= inHand + turn.tally().saved + turn.tally().unchanged == 0;
        return track == Track.RESERVE && notebook.reserveOpen ? 1 : 0;
    }

    /** Whether a render that has waited in the backlog is still worth its page load. */
    boolean beginRender() {
        notebook.feedFirst = false;
        notebook.candidatesBeforeRender = turn.tally().candidates;
        if (notebook.browserMissing) return false;
        if (alwaysRenders() || notebook.scrollGained || notebook.scrollRenders < IDLE_RENDERS_TO_STOP) return true;
        turn.note("the browser found no more pictures on its first " + IDLE_RENDERS_TO_STOP
                + " pages, so later ones were read without it; `--render always` uses it on all");
        return false;
    }

    private boolean alwaysRenders() {
        return recipe.render() == Recipe.Render.ALWAYS || recipe.cdp() != null;
    }

    private int enlist(List<Climb> climbs) {
        if (climbs.isEmpty()) return 0;
        int added = books.candidates().add(turn.unit().id(), climbs).size();
        turn.tally().candidates += added;
        turn.plan().recallsAs().ifPresent(job -> {
            var known = books.copies()
                    .find(climbs.stream()
                            .map(climb -> new KnownCopies.Key(job, climb.key()))
                            .toList());
            for (Climb climb : climbs) {
                if (!known.containsKey(new KnownCopies.Key(job, climb.key()))) continue;
                books.candidates().put(turn.unit().id(), climb, Candidates.State.DUPLICATE, null);
                turn.tally().unchanged++;
            }
        });
        return added;
    }

    private static Candidate withoutLinks(Candidate candidate) {
        List<Source> named = candidate.better().stream()
                .filter(source -> source.evidence() != Source.Evidence.LINK)
                .toList();
        return new Candidate(
                candidate.shown(), candidate.shownPx(), named, null, candidate.title(), false, candidate.noReferer());
    }

    /** {@code --include} may name pictures, or the pages below the seed that they are on. */
    private boolean wanted(Candidate candidate, Document page, int depth) {
        Bounds bounds = turn.plan().bounds();
        List<WebUrl> urls = Stream.concat(
                        Stream.of(candidate.shown(), candidate.detail()),
                        candidate.better().stream().map(Source::url))
                .filter(Objects::nonNull)
                .toList();
        return urls.stream().noneMatch(bounds::excludes)
                && (urls.stream().anyMatch(bounds::includes) || (depth > 0 && bounds.includes(page.url())));
    }

    private void scroll(Document page, Purpose.Gallery at, int target, boolean first) {
        notebook.feedFirst |= first;
        turn.enter(Track.FEEDS, Errand.toPage(page.url(), null, new Purpose.Scroll(page, at, target)));
    }

    private int firstTarget() {
        return (int) Math.max(40, 4 * Math.min(turn.plan().limit(), Integer.MAX_VALUE / 4));
    }

    private void stoppedShort(String why) {
        notebook.whyNoMore = why;
        turn.note(turn.unit().seed() + ": " + why);
    }
}
