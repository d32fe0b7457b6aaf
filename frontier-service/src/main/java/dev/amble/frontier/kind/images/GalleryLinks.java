package dev.amble.frontier.kind.images;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Address;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Enqueues the pages that one gallery leads to: its frames, its albums and its next page. */
record GalleryLinks(
        DecisionBuilder<ImagesState> decision,
        Document page,
        Purpose.Gallery at,
        Finding.Gallery gallery,
        boolean showsPictures) {
    private static final int PAGES_WITHOUT_NEWS_TO_STOP = 2;

    /** Each month of a calendar has new links to its days, so there only pictures show that it is worth going on. */
    private static final int PAGES_OF_AN_EMPTY_CALENDAR = 6;

    /** The content links that are followed at once, without the page numbers and ids that differ from page to page. */
    List<UUID> keys() {
        if (!followsContentAtOnce()) return List.of();
        var address = new Address(page.url());
        return contentLinks(note -> {}).stream()
                .map(link -> Digests.key(address.essence(link)))
                .toList();
    }

    /** @param newLinks how many of the {@link #keys} the unit had not seen */
    void follow(long newPictures, int newLinks) {
        for (WebUrl frame : gallery.frames()) {
            if (at.barren() < PAGES_WITHOUT_NEWS_TO_STOP
                    && !decision.plan().bounds().excludes(frame)) {
                enqueue(frame, at.barren() + 1);
            }
        }
        if (nofollow()) {
            if (!paging().nofollowMet) decision.note(RobotsTags.NO_LINKS.detail());
            paging().nofollowMet = true;
            return;
        }
        followContent();
        WebUrl next = gallery.next();
        if (next != null && scope().holds(next)) followNext(next, newPictures, newLinks);
    }

    private void followContent() {
        for (WebUrl link : contentLinks(decision::note)) {
            Errand errand = Errand.toPage(link, page.url(), new Purpose.Gallery(at.depth() + 1, 0));
            if (followsContentAtOnce()) {
                decision.add(new JobEffect.Enqueue(Track.PAGES, errand));
                paging().whyNoMore = "the linked pages have no more pictures";
            } else if (at.depth() == 0) {
                decision.add(new JobEffect.Enqueue(Track.RESERVE, errand, Digests.key("reserve " + errand.key())));
            }
        }
    }

    private void followNext(WebUrl next, long newPictures, int newLinks) {
        RepeatedFiles files = decision.state().files;
        files.pageTurned();
        boolean emptyCalendar = paging().pagesWithoutPictures >= PAGES_OF_AN_EMPTY_CALENDAR && Address.isDated(next);
        int pagesWithoutNews = newPictures > 0 || (newLinks > 0 && !emptyCalendar) ? 0 : at.barren() + 1;
        if (files.keepRepeating()) {
            paging().whyNoMore = "page after page showed the same pictures under new addresses";
        } else if (pagesWithoutNews < PAGES_WITHOUT_NEWS_TO_STOP) {
            paging().whyNoMore = "there is no next page";
            enqueue(next, pagesWithoutNews);
        } else {
            paging().whyNoMore = "two pages in a row had nothing new";
        }
    }

    /** Those in scope; and of these, only the ones that {@code --include} names, if it names any. */
    private List<WebUrl> contentLinks(Consumer<String> note) {
        if (nofollow() || !scope().mayGoBelow(at.depth())) return List.of();
        Bounds bounds = decision.plan().bounds();
        List<WebUrl> inScope = bounds.firstLinks(gallery.contentLinks(), page.url(), note).stream()
                .filter(scope()::holds)
                .toList();
        List<WebUrl> included = inScope.stream().filter(bounds::includes).toList();
        return included.isEmpty() ? inScope : included;
    }

    private boolean followsContentAtOnce() {
        return !showsPictures || decision.plan().job().scope().depth() != null;
    }

    private void enqueue(WebUrl url, int pagesWithoutNews) {
        decision.add(new JobEffect.Enqueue(
                Track.PAGES, Errand.toPage(url, page.url(), new Purpose.Gallery(at.depth(), pagesWithoutNews))));
    }

    private boolean nofollow() {
        return decision.plan().tagsOf(page).nofollow();
    }

    private GalleryScope scope() {
        return GalleryScope.of(decision.state(), decision.unit());
    }

    private PagingState paging() {
        return decision.state().paging;
    }
}
