package dev.amble.frontier.kind.images;

import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import org.jspecify.annotations.Nullable;

/** How far an images unit has come through its pages and feeds. */
@Stored
final class PagingState {
    /** The host that the seed's redirects led to. */
    @Nullable
    Host home;

    /** The page that the seed's redirects led to. */
    @Nullable
    WebUrl arrival;

    /** If so, its links are followed only within its part of the site, and by what they give. */
    boolean seedShowsPictures;

    int pagesWithoutPictures;
    boolean nofollowMet;

    int scrollRenders;
    long candidatesBeforeRender;
    boolean scrollGained;

    /** Whether the page that waits for the browser goes before the plain pages that wait. */
    boolean feedFirst;

    /** Whether the seed's content links are being followed, because its own pictures gave nothing. */
    boolean reserveOpen;

    String whyNoMore = "the page has no more pictures";

    PagingState copy() {
        var copy = new PagingState();
        copy.home = home;
        copy.arrival = arrival;
        copy.seedShowsPictures = seedShowsPictures;
        copy.pagesWithoutPictures = pagesWithoutPictures;
        copy.nofollowMet = nofollowMet;
        copy.scrollRenders = scrollRenders;
        copy.candidatesBeforeRender = candidatesBeforeRender;
        copy.scrollGained = scrollGained;
        copy.feedFirst = feedFirst;
        copy.reserveOpen = reserveOpen;
        copy.whyNoMore = whyNoMore;
        return copy;
    }

    void pageGave(long newPictures) {
        pagesWithoutPictures = newPictures > 0 ? 0 : pagesWithoutPictures + 1;
    }
}
