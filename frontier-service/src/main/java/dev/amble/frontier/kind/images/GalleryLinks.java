package dev.amble.frontier.kind.images;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.FormLinks;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Address;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Enqueues the pages that one gallery leads to: its frames, its content links and its next page. */
record GalleryLinks(
        DecisionBuilder<ImagesState> decision,
        Document page,
        Purpose.Gallery at,
        Finding.Gallery gallery,
        boolean showsPictures) {
    private static final int PAGES_WITHOUT_NEWS_TO_STOP = 2;

    /** Each month of a calendar has new links to its days, so there only pictures show that it is worth going on. */
    private static final int PAGES_OF_AN_EMPTY_CALENDAR = 6;

    /** What shows that a page without new pictures is still a new page: its text, and the links that are followed. */
    List<UUID> keys() {
        long text = gallery.paging().textHash();
        Stream<UUID> ofText = text == 0 || gallery.next() == null ? Stream.empty() : Stream.of(new UUID(0, text));
        return Stream.concat(ofText, content().keys()).toList();
    }

    /** @param newKeys how many of the {@link #keys} the unit had not seen */
    void follow(boolean newPictures, int newKeys) {
        for (WebUrl frame : gallery.frames()) {
            if (at.barren() < PAGES_WITHOUT_NEWS_TO_STOP
                    && !decision.plan().bounds().excludes(frame)) {
                enqueue(frame, new Purpose.Gallery(at.depth(), at.barren() + 1));
            }
        }
        content().follow();
        boolean backwards = at.backwards() || opensAtNewest();
        WebUrl next = backwards ? gallery.paging().previous() : gallery.next();
        if (decision.plan().tagsOf(page).nofollow()) {
            if (!paging().nofollowMet) decision.note(RobotsTags.NO_LINKS.detail());
            paging().nofollowMet = true;
            if (next != null) decision.add(new JobEffect.LeaveOut(page.url(), UnfollowedLinks.nofollow(next)));
        } else if (next != null
                && GalleryScope.of(decision.state(), decision.unit()).pages().holds(next)) {
            followNext(next, backwards, newPictures, newKeys);
        } else if (next != null) {
            decision.leaveOut(page.url(), Rule.LINK_EXCLUDED, next, "this next page is outside the job's scope");
        } else if (gallery.paging().form() != null) {
            submit(gallery.paging().form());
        }
    }

    /** As a comic does, at an address such as / or /comic. The last page of a list has a number, and a post a longer path. */
    private boolean opensAtNewest() {
        return showsPictures
                && gallery.next() == null
                && page.url().equals(paging().arrival)
                && page.url().http().querySize() == 0
                && page.url().path().matches("/([a-zA-Z]+/?|index\\.\\w+)?");
    }

    private void followNext(WebUrl next, boolean backwards, boolean newPictures, int newKeys) {
        RepeatedFiles files = decision.state().files;
        files.pageTurned();
        boolean emptyCalendar = paging().pagesWithoutPictures >= PAGES_OF_AN_EMPTY_CALENDAR && Address.isDated(next);
        int pagesWithoutNews = newPictures || (newKeys > 0 && !emptyCalendar) ? 0 : at.barren() + 1;
        if (files.keepRepeating()) {
            stop(next, "page after page showed the same pictures under new addresses");
        } else if (pagesWithoutNews < PAGES_WITHOUT_NEWS_TO_STOP) {
            paging().whyNoMore = "there is no next page";
            enqueue(
                    next,
                    new Purpose.Gallery(
                            at.depth(),
                            pagesWithoutNews,
                            backwards ? null : gallery.paging().afterNext(),
                            backwards));
        } else {
            stop(next, "two pages in a row had nothing new");
        }
    }

    /** The form's key is made from the page's links, so a page that repeats ends the list. */
    private void submit(FormLinks.Link pager) {
        var errand = new Errand(pager.request(), new Purpose.Gallery(at.depth(), 0));
        decision.add(new JobEffect.Enqueue(Track.PAGES, errand, pager.key()));
        paging().whyNoMore = "there is no next page";
    }

    private void stop(WebUrl next, String why) {
        paging().whyNoMore = why;
        decision.leaveOut(page.url(), Rule.LINK_UNPRODUCTIVE, next, why);
    }

    private void enqueue(WebUrl url, Purpose.Gallery purpose) {
        decision.add(new JobEffect.Enqueue(Track.PAGES, Errand.toPage(url, page.url(), purpose)));
    }

    private GalleryContentLinks content() {
        return new GalleryContentLinks(decision, page, at.depth(), gallery, showsPictures);
    }

    private PagingState paging() {
        return decision.state().paging;
    }
}
