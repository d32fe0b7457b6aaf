package dev.amble.common.message;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * What a page of a list says about the other pages, besides its next one.
 *
 * @param afterNext where to go on if the next page fails
 * @param previous for a series that opens at its newest page
 * @param textHash of the page's main text without its numbers, or 0 if it has none
 * @param form that leads to the next page, where no link does
 */
@Internal
public record Paging(
        @Nullable WebUrl afterNext, @Nullable WebUrl previous, long textHash, FormLinks.@Nullable Link form) {
    public static final Paging NONE = new Paging(null, null, 0);

    public Paging(@Nullable WebUrl afterNext, @Nullable WebUrl previous, long textHash) {
        this(afterNext, previous, textHash, null);
    }
}
