package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.Locale;

/** An address worth asking for, and the page that named it. */
public record Lead(Source source, WebUrl referer, Rung rung) {

    public enum Rung {
        /** Named by, or guessed from, the page that shows the picture. */
        PAGE,
        /** The page that the picture links to. */
        DETAIL_LINK,
        /** Named by that page. */
        DETAIL,
        CLICK
    }

    public WebUrl url() {
        return source.url();
    }

    public boolean link() {
        return source.evidence() == Source.Evidence.LINK;
    }

    /** Whether it is one of the versions that the picture's own page lays out, which are seldom the upload. */
    boolean onDisplay() {
        return rung == Rung.PAGE
                && (source.evidence() == Source.Evidence.SHOWN || source.evidence() == Source.Evidence.SRCSET);
    }

    /** The step of the ladder, as {@code foundBy} names it. */
    public String foundBy() {
        return (rung == Rung.DETAIL || rung == Rung.CLICK
                        ? rung.name()
                        : source.evidence().name())
                .toLowerCase(Locale.ROOT);
    }
}
