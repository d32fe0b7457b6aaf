package dev.amble.common.message;

import dev.amble.common.url.WebUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture that a page shows, with all that the page knows of it.
 *
 * @param shown the version on display, lazy attributes resolved; it identifies the candidate
 * @param shownPx its longer side as the page or its URL declares it, or 0
 * @param better other versions that may be larger, likeliest largest first
 * @param detail the page that it links to
 * @param clickable whether a script may answer a click on it
 * @param noReferer whether the page tells browsers not to name it to other sites when they ask for the picture
 */
public record Candidate(
        WebUrl shown,
        int shownPx,
        List<Source> better,
        @Nullable WebUrl detail,
        String title,
        boolean clickable,
        boolean noReferer) {

    public Candidate(
            WebUrl shown, int shownPx, List<Source> better, @Nullable WebUrl detail, String title, boolean clickable) {
        this(shown, shownPx, better, detail, title, clickable, false);
    }
}
