package dev.amble.frontier.kind.images;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes candidates from pages, and enqueues the pages and scrolling renders that may give more. */
record GalleryWalker(DecisionBuilder<ImagesState> decision) {
    private static final int IDLE_RENDERS_TO_STOP = 4;
    private static final int LINKS_OF_A_LIST = 5;

    void read(Document page, Finding.Gallery gallery, Purpose.Gallery at) {
        if (paging().home == null) {
            paging().home = page.url().host();
            paging().arrival = page.url();
            paging().seedShowsPictures = showsPictures(gallery);
        }
        if (forbidsPictures(page)) {
            decision.add(new JobEffect.Skip(Errand.toPage(page.url(), null, at), RobotsTags.NO_PICTURES));
            lookUp(new ShownPictures(List.of(), page, at, gallery, 0), gallery);
        } else if (alwaysRenders()) {
            scroll(page, at, firstTarget(), true);
        } else {
            lookUp(new ShownPictures(wanted(gallery.candidates(), page, at), page, at, gallery, 0), gallery);
        }
    }

    /** A list goes on past a page that failed, if the page before it showed the way. */
    void failed(Errand errand, Purpose.Gallery at) {
        decision.state().yields.pageGave(0);
        WebUrl following = at.following();
        if (following == null || !scope().pages().holds(following)) return;
        decision.add(new JobEffect.Enqueue(
                Track.PAGES,
                Errand.toPage(following, errand.request().referer(), new Purpose.Gallery(at.depth(), at.barren()))));
    }

    /** A seed that is itself a picture is its own original. */
    void readPicture(Document file, Finding.Picture picture, Purpose.Gallery at) {
        if (decision.plan().tagsOf(file).refusesFile()) {
            decision.add(new JobEffect.Skip(
                    Errand.toPage(file.url(), null, new Purpose.Gallery(at.depth(), 0)), RobotsTags.NO_PICTURES));
            return;
        }
        var candidate = new Candidate(file.url(), picture.longerSide(), List.of(), null, "", false);
        decision.add(new ImageQuery.LookUpPage(new ShownPictures(List.of(candidate), file, at, picture, 0), List.of()));
    }

    void readStyleSheet(Purpose.StyleSheet sheet, Finding.Gallery styled) {
        var at = new Purpose.Gallery(sheet.depth(), 0);
        decision.add(new ImageQuery.LookUpPage(
                new ShownPictures(
                        wanted(styled.candidates(), sheet.page(), at), sheet.page(), at, null, 0, styled.title()),
                List.of()));
    }

    void sighted(Purpose.Scroll scroll, List<Candidate> found) {
        decision.add(new ImageQuery.LookUpPage(shownBy(scroll, found, null), List.of()));
    }

    void scrolled(Purpose.Scroll scroll, Finding.Scrolled end) {
        lookUp(shownBy(scroll, end.page().candidates(), end), end.page());
    }

    void lookedUp(ShownPictures shown, ImageQuery.LookUpPage.Answer known) {
        int added = new CandidateIntake(decision).add(shown, known);
        var leftOut = new LeftOutRecorder(decision, shown.page());
        if (shown.finding() instanceof Finding.Gallery gallery) {
            paging().pageGave(added);
            decision.state().yields.pageGave(added, showsPictures(gallery));
            boolean toBrowser = !forbidsPictures(shown.page()) && scrollIfScripted(shown, gallery, added);
            leftOut.record(gallery.leftOut(), toBrowser);
            gallery.notes().forEach(decision::note);
            if (!forbidsPictures(shown.page())) enqueueStyleSheets(shown, gallery);
            links(shown, gallery).follow(added > 0, known.newLinks());

        } else if (shown.finding() instanceof Finding.Scrolled end) {
            long gained = decision.unit().counts().candidates() + added - paging().candidatesBeforeRender;
            paging().scrollGained |= gained > 0 || end.page().next() != null;
            leftOut.record(end.page().leftOut(), gained > 0 || end.page().next() != null);
            paging().scrollRenders++;
            if (alwaysRenders()) paging().pageGave(gained);
            // The plain page may have given the pictures, and the browser only the way on.
            links(shown, end.page()).follow(gained > 0 || paging().pagesWithoutPictures == 0, known.newLinks());
            afterScroll(shown, end.stop(), gained);
        }
    }

    /** Whether a render that has waited in the backlog is still worth its page load. */
    boolean beginRender() {
        paging().feedFirst = false;
        paging().candidatesBeforeRender = decision.unit().counts().candidates();
        if (decision.state().browserMissing) return false;
        if (alwaysRenders() || paging().scrollGained || paging().scrollRenders < IDLE_RENDERS_TO_STOP) return true;
        decision.note("the browser found no more pictures on its first " + IDLE_RENDERS_TO_STOP
                + " pages, so later ones were read without it; `--render always` uses it on all");
        return false;
    }

    void stoppedShort(String why) {
        paging().whyNoMore = why;
        decision.note(decision.unit().seed() + ": " + why);
    }

    private void lookUp(ShownPictures shown, Finding.Gallery gallery) {
        decision.add(new ImageQuery.LookUpPage(shown, links(shown, gallery).keys()));
    }

    /** Each sheet is read once, against the first page that links it. */
    private void enqueueStyleSheets(ShownPictures shown, Finding.Gallery gallery) {
        Document page = shown.page();
        gallery.styleSheets().stream()
                .filter(sheet -> !decision.plan().bounds().excludes(sheet))
                .map(sheet -> Request.get(sheet, page.url(), Tier.FILE, Request.Wants.ANYTHING))
                .forEach(request -> decision.add(new JobEffect.Enqueue(
                        Track.POSTS,
                        new Errand(
                                request, new Purpose.StyleSheet(page, shown.at().depth())))));
    }

    /** Returns whether the page goes to the browser. */
    private boolean scrollIfScripted(ShownPictures shown, Finding.Gallery gallery, int added) {
        if (!gallery.scripted() || recipe().render() == Recipe.Render.NEVER) return false;
        boolean top = shown.at().depth() == 0;
        boolean seed = shown.page().url().equals(decision.unit().seed())
                || (top && decision.unit().counts().candidates() + added == 0);
        if (!showsPictures(gallery) && (seed || gallery.contentLinks().size() < LINKS_OF_A_LIST)) {
            scroll(shown.page(), shown.at(), firstTarget(), true);
        } else if (gallery.next() == null
                && gallery.paging().form() == null
                && (top || gallery.leftOut().stream().anyMatch(LeftOutRecorder::needsScript))) {
            scroll(shown.page(), shown.at(), firstTarget(), false);
        } else {
            return false;
        }
        return true;
    }

    private void afterScroll(ShownPictures shown, Finding.Scrolled.Stop stop, long gained) {
        switch (stop) {
            case TARGET_MET ->
                scroll(shown.page(), shown.at(), (int) Math.min(Integer.MAX_VALUE, 2L * shown.scrollTarget()), true);
            case FEED_ENDED -> paging().whyNoMore = gained > 0 ? "the feed ended" : paging().whyNoMore;
            case REQUEST_FAILED -> stoppedShort("a request of the page's script failed, so the feed may hold more");
            case ROUND_CAP -> stoppedShort("scrollRoundCap (" + recipe().scrollRoundCap() + ") was met");
        }
    }

    private void scroll(Document page, Purpose.Gallery at, int target, boolean first) {
        paging().feedFirst |= first;
        decision.add(new JobEffect.Enqueue(
                Track.FEEDS, Errand.toPage(page.url(), null, new Purpose.Scroll(page, at, target))));
    }

    private ShownPictures shownBy(Purpose.Scroll scroll, List<Candidate> found, Finding.@Nullable Scrolled end) {
        return new ShownPictures(
                wanted(found, scroll.page(), scroll.at()), scroll.page(), scroll.at(), end, scroll.target());
    }

    private GalleryLinks links(ShownPictures shown, Finding.Gallery gallery) {
        boolean showsPictures = showsPictures(gallery)
                || (shown.finding() instanceof Finding.Scrolled
                        && decision.unit().counts().candidates() > paging().candidatesBeforeRender);
        return new GalleryLinks(decision, shown.page(), shown.at(), gallery, showsPictures);
    }

    private static boolean showsPictures(Finding.Gallery gallery) {
        return gallery.candidates().stream()
                .anyMatch(candidate -> !candidate.decision().inDoubt());
    }

    private List<Candidate> wanted(List<Candidate> found, Document page, Purpose.Gallery at) {
        List<Candidate> wanted = scope().wanted(found, page, at.depth());
        new LeftOutRecorder(decision, page).excluded(found, wanted);
        return wanted;
    }

    private boolean forbidsPictures(Document page) {
        return decision.plan().tagsOf(page).noimageindex();
    }

    private boolean alwaysRenders() {
        return recipe().render() == Recipe.Render.ALWAYS || recipe().cdp() != null;
    }

    private int firstTarget() {
        return (int) Math.max(40, 4 * Math.min(decision.plan().limit(), Integer.MAX_VALUE / 4));
    }

    private GalleryScope scope() {
        return GalleryScope.of(decision.state(), decision.unit());
    }

    private PagingState paging() {
        return decision.state().paging;
    }

    private Recipe.Images recipe() {
        return ImagesPolicy.recipe(decision.plan());
    }
}
