package dev.amble.frontier.kind.images;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.InlineFile;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Request;
import dev.amble.common.message.Source;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /**
     * Reads a post whose first picture has been fetched without it. Its "next" is usually the next post, and so is followed
     * only where it continues this one.
     */
    void readPost(Document page, Finding.Gallery post, WebUrl shown, WebUrl file, int depth) {
        List<Candidate> others = post.candidates().stream()
                .filter(each -> Stream.concat(
                                Stream.of(each.shown()), each.better().stream().map(Source::url))
                        .noneMatch(url -> url.equals(file) || url.equals(shown)))
                .toList();
        if (others.isEmpty()) return;
        WebUrl next = post.next();
        boolean continues = next != null && new SitePart(page.url()).holds(next);
        read(
                page,
                new Finding.Gallery(
                        post.title(),
                        others,
                        continues ? next : null,
                        List.of(),
                        post.frames(),
                        false,
                        post.paging(),
                        post.leftOut(),
                        List.of(),
                        post.notes()),
                new Purpose.Gallery(depth, 0));
    }

    /** A list goes on past a page that failed, if the page before it showed the way. */
    void failed(Errand errand, Purpose.Gallery at) {
        decision.state().yields.pageGave(0);
        WebUrl following = at.following();
        if (following == null || !scope().holds(following)) return;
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
        int added = addCandidates(shown, known);
        if (shown.finding() instanceof Finding.Gallery gallery) {
            paging().pageGave(added);
            decision.state().yields.pageGave(added);
            boolean toBrowser = !forbidsPictures(shown.page()) && scrollIfScripted(shown, gallery, added);
            recordLeftOut(shown.page(), toBrowser ? withoutScripts(gallery.leftOut()) : gallery.leftOut());
            gallery.notes().forEach(decision::note);
            if (!forbidsPictures(shown.page())) enqueueStyleSheets(shown, gallery);
            links(shown, gallery).follow(added > 0, known.newLinks());

        } else if (shown.finding() instanceof Finding.Scrolled end) {
            long gained = decision.unit().counts().candidates() + added - paging().candidatesBeforeRender;
            paging().scrollGained |= gained > 0 || end.page().next() != null;
            List<LeftOut> leftOut = end.page().leftOut();
            recordLeftOut(shown.page(), gained > 0 || end.page().next() != null ? withoutScripts(leftOut) : leftOut);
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

    /** Returns how many were new to the unit. */
    private int addCandidates(ShownPictures shown, ImageQuery.LookUpPage.Answer known) {
        Set<UUID> met = new HashSet<>(known.met());
        List<Climb> added = new ArrayList<>();
        for (Candidate candidate : shown.candidates()) {
            if (met.contains(ShownPictures.keyAsCover(candidate)) || !met.add(UrlKey.of(candidate.shown()))) continue;
            long number = decision.unit().counts().candidates() + added.size() + 1;
            var climb = new Climb(number, candidate, shown.page(), shown.at().depth(), List.of(), null, shown.title());
            InlineFile inline = shown.finding() instanceof Finding.Picture picture
                    ? new InlineFile(shown.page(), picture)
                    : candidate.inline();
            added.add(inline == null ? climb : withOwnFile(climb, inline));
        }
        new CandidateIntake(decision).add(added, known.collected());
        return added.size();
    }

    private static Climb withOwnFile(Climb climb, InlineFile own) {
        var source = new Source(climb.candidate().shown(), Source.Evidence.SHOWN, null, 0);
        return climb.after(
                new Try.File(new Lead(source, climb.page().url(), Lead.Rung.PAGE), own.file(), own.picture()));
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
        } else if (gallery.next() == null && (top || gallery.leftOut().stream().anyMatch(GalleryWalker::needsScript))) {
            scroll(shown.page(), shown.at(), firstTarget(), false);
        } else {
            return false;
        }
        return true;
    }

    private static boolean needsScript(LeftOut link) {
        return link.rule().equals(Rule.LINK_SCRIPT.id());
    }

    private static List<LeftOut> withoutScripts(List<LeftOut> leftOut) {
        return leftOut.stream().filter(each -> !needsScript(each)).toList();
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
        Set<WebUrl> taken = wanted.stream().map(Candidate::shown).collect(Collectors.toSet());
        recordLeftOut(
                page,
                found.stream()
                        .map(Candidate::shown)
                        .filter(url -> !taken.contains(url))
                        .map(url -> LeftOut.by(Rule.USER_EXCLUDED, url, "--include or --exclude leaves it out"))
                        .toList());
        return wanted;
    }

    private void recordLeftOut(Document page, List<LeftOut> leftOut) {
        List<PictureRow> pictures = leftOut.stream()
                .filter(LeftOut::ofPicture)
                .map(each -> PictureRow.of(page.url(), each))
                .toList();
        if (!pictures.isEmpty()) decision.add(new ImageWrite.RecordPictures(pictures, false));
        leftOut.stream()
                .filter(each -> !each.ofPicture())
                .forEach(link -> decision.add(new JobEffect.LeaveOut(page.url(), link)));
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
