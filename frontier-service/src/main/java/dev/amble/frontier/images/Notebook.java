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
    private static final int FILES_REMEMBERED = 100;
    private static final int ECHOES = 2;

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
    /** Hashes of the last few files that came. */
    List<Integer> recentFiles = new ArrayList<>();
    /** Files in a row that had come before under another address. */
    int repeatedFiles;

    int pagesSinceNewFile;
    boolean nofollowMet;
    long candidatesBeforeRender;
    boolean clickGained;
    boolean scrollGained;
    boolean browserMissing;

    /** Whether the page waiting for the browser goes before the plain pages that are waiting. */
    boolean feedFirst;

    boolean reserveOpen;
    String whyNoMore = "the page has no more pictures";

    void fileCame(String sha256) {
        if (recentFiles.contains(sha256.hashCode())) {
            repeatedFiles++;
            return;
        }
        if (recentFiles.size() == FILES_REMEMBERED) recentFiles.remove(0);
        recentFiles.add(sha256.hashCode());
        repeatedFiles = 0;
        pagesSinceNewFile = 0;
    }

    /** Whether page after page shows the same files under new addresses. */
    boolean echoes() {
        return repeatedFiles >= ECHOES && pagesSinceNewFile > ECHOES;
    }
}
