package dev.amble.frontier.images;

import dev.amble.common.url.Host;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.images.ladder.Lessons;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an images unit keeps between turns, beside its candidates. */
@Stored
final class Notebook {
    Lessons lessons = new Lessons();
    List<UUID> sightings = new ArrayList<>();

    /** The host that the seed finally led to. */
    @Nullable
    Host home;

    int detailPages;
    int clicks;
    int idleClickRenders;
    int scrollRenders;
    int pagesWithoutPictures;
    long candidatesBeforeRender;
    boolean clickGained;
    boolean scrollGained;
    boolean browserMissing;

    /** Whether the page waiting for the browser goes before the plain pages that are waiting. */
    boolean feedFirst;

    boolean reserveOpen;
    String whyNoMore = "the page has no more pictures";
}
