package dev.amble.common.message;

import dev.amble.common.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * An address at which a picture may be found.
 *
 * @param rule the name of the rule that guessed it; one rule may make several guesses. Or the name of the attribute that gave it,
 *     if that name does not tell its size
 * @param declaredPx a side of it that the page or the URL declares, or 0
 */
public record Source(
        WebUrl url, Evidence evidence, @Nullable String rule, int declaredPx) {

    public enum Evidence {
        /** A platform rule rewrote another address. */
        RULE,
        /** A rewrite learned from this host's detail pages. */
        LEARNED,
        /** A link that looks as if it led to a file, but may lead to a page. */
        LINK,
        ATTRIBUTE,
        SRCSET,
        /** Embedded JSON, or the page's metadata. */
        DATA,
        SHOWN
    }

    public boolean guessed() {
        return evidence == Evidence.RULE || evidence == Evidence.LEARNED;
    }
}
