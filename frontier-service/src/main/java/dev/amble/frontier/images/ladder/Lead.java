package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.Locale;

/** A URL that may be, or lead to, a picture's original, and the page that named it. */
public record Lead(Source source, WebUrl referer, Rung rung) {

    public enum Rung {
        /** Named by, or guessed from, the page that shows the picture. */
        PAGE,
        /** The URL of the detail page that the picture links to. */
        DETAIL_LINK,
        /** Named by the detail page. */
        DETAIL,
        CLICK
    }

    public WebUrl url() {
        return source.url();
    }

    public boolean link() {
        return source.evidence() == Source.Evidence.LINK;
    }

    /** Whether an attribute gave it whose name does not tell its size. */
    boolean unknownAttribute() {
        return rung == Rung.PAGE && source.evidence() == Source.Evidence.ATTRIBUTE && source.rule() != null;
    }

    /** Whether the picture's own page displays this version. Such a version is seldom the original. */
    boolean onDisplay() {
        return rung == Rung.PAGE
                && (source.evidence() == Source.Evidence.SHOWN || source.evidence() == Source.Evidence.SRCSET);
    }

    /** How the URL was found, as an item's {@code foundBy} gives it. */
    public String foundBy() {
        return (rung == Rung.DETAIL || rung == Rung.CLICK
                        ? rung.name()
                        : source.evidence().name())
                .toLowerCase(Locale.ROOT);
    }
}
