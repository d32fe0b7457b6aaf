package dev.amble.frontier.images;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Address;
import dev.amble.frontier.unit.Track;
import java.util.List;

/** Enters the pages that one gallery leads to: its frames, its albums and its next page. */
record Onward(Galleries galleries, Document page, Purpose.Gallery at) {
    private static final int BARREN_PAGES_TO_STOP = 2;
    /** Each month of a calendar has new links to its days, so there only pictures show that it is worth going on. */
    private static final int PAGES_OF_AN_EMPTY_CALENDAR = 6;

    void follow(Finding.Gallery gallery, long newPictures, boolean noPictures) {
        Turn turn = galleries.turn();
        Notebook notebook = galleries.notebook();
        for (WebUrl frame : gallery.frames()) {
            if (at.barren() < BARREN_PAGES_TO_STOP && !turn.plan().bounds().excludes(frame)) {
                enter(frame, at.barren() + 1);
            }
        }
        if (turn.plan().tagsOf(page).nofollow()) {
            if (!notebook.nofollowMet) turn.note(RobotsTags.NO_LINKS.detail());
            notebook.nofollowMet = true;
            return;
        }
        long newLinks = galleries.mayGoBelow(at.depth()) ? followContent(gallery, noPictures) : 0;
        WebUrl next = gallery.next();
        if (next == null || !galleries.inScope(next)) return;
        notebook.pagesSinceNewFile++;
        boolean emptyCalendar = notebook.pagesWithoutPictures >= PAGES_OF_AN_EMPTY_CALENDAR && Address.isDated(next);
        int barren = newPictures > 0 || (newLinks > 0 && !emptyCalendar) ? 0 : at.barren() + 1;
        if (notebook.echoes()) {
            notebook.whyNoMore = "page after page showed the same pictures under new addresses";
        } else if (barren < BARREN_PAGES_TO_STOP) {
            notebook.whyNoMore = "there is no next page";
            enter(next, barren);
        } else {
            notebook.whyNoMore = "two pages in a row had nothing new";
        }
    }

    private void enter(WebUrl url, int barren) {
        galleries.turn().enter(Track.PAGES, Errand.toPage(url, page.url(), new Purpose.Gallery(at.depth(), barren)));
    }

    /** Returns how many of the links that are followed at once are new. */
    private long followContent(Finding.Gallery gallery, boolean noPictures) {
        Turn turn = galleries.turn();
        Bounds bounds = turn.plan().bounds();
        List<WebUrl> inScope = bounds.firstLinks(gallery.contentLinks(), page.url(), turn::note).stream()
                .filter(galleries::inScope)
                .toList();
        List<WebUrl> included = inScope.stream().filter(bounds::includes).toList();
        List<Errand> errands = (included.isEmpty() ? inScope : included)
                .stream()
                        .map(link -> Errand.toPage(link, page.url(), new Purpose.Gallery(at.depth() + 1, 0)))
                        .toList();
        if (noPictures || turn.plan().job().scope().depth() != null) {
            errands.forEach(errand -> turn.enter(Track.PAGES, errand));
            if (!errands.isEmpty()) galleries.notebook().whyNoMore = "the linked pages have no more pictures";
            var address = new Address(page.url());
            return turn.firstSeen(errands.stream()
                            .map(errand -> Digests.key(address.essence(errand.url())))
                            .toList())
                    .size();
        }
        if (at.depth() == 0) {
            errands.forEach(errand -> turn.enter(Track.RESERVE, errand, Digests.key("reserve " + errand.key())));
        }
        return 0;
    }
}
