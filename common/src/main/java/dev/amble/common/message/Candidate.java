package dev.amble.common.message;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture on a page, with everything that the page says about it.
 *
 * @param shown the displayed version, with lazy-loading attributes resolved; it identifies the candidate
 * @param shownPx its longer side as the page or its URL declares it, or 0
 * @param better other versions that may be larger, the likely largest first
 * @param detail the page that it links to
 * @param clickable whether a script may handle a click on it
 * @param noReferer whether the page forbids sending its URL as Referer to other sites
 */
public record Candidate(
        WebUrl shown,
        int shownPx,
        List<Source> better,
        @Nullable WebUrl detail,
        String title,
        boolean clickable,
        boolean noReferer,
        PictureDecision decision,
        @Nullable InlineFile inline) {

    /** Earlier releases wrote no decision. */
    public Candidate {
        decision = requireNonNullElse(decision, PictureDecision.SHOWN);
    }

    public Candidate(
            WebUrl shown,
            int shownPx,
            List<Source> better,
            @Nullable WebUrl detail,
            String title,
            boolean clickable,
            boolean noReferer) {
        this(shown, shownPx, better, detail, title, clickable, noReferer, PictureDecision.SHOWN, null);
    }

    public Candidate(
            WebUrl shown, int shownPx, List<Source> better, @Nullable WebUrl detail, String title, boolean clickable) {
        this(shown, shownPx, better, detail, title, clickable, false);
    }

    /** Whether the page gives this URL for one of its versions. */
    @Internal
    public boolean isAt(WebUrl url) {
        return shown.equals(url)
                || better.stream()
                        .anyMatch(source -> !source.guessed() && source.url().equals(url));
    }

    /** The same picture, with other ways to its original. */
    @Internal
    public Candidate withLinks(List<Source> sources, @Nullable WebUrl page, boolean mayClick) {
        return new Candidate(shown, shownPx, sources, page, title, mayClick, noReferer, decision, inline);
    }
}
