package dev.amble.common.job;

import dev.amble.common.Internal;
import org.jspecify.annotations.Nullable;

/**
 * How a request is made from an entry or a page. It has a selector, a template, or both.
 *
 * @param regex applied to what {@code select} finds; its groups fill the template and the body
 */
public record LinkSpec(
        @Nullable Selector select,
        @Nullable String regex,
        @Nullable String template,
        String method,
        @Nullable String body) {

    /** As {@code next}, has Amble find the next page by itself. */
    @Internal
    public static final LinkSpec AUTO = new LinkSpec(new Selector("auto"), null, null, "GET", null);
}
