package dev.amble.common.action;

import dev.amble.common.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page says of a link or a button, besides its address.
 *
 * @param labels its text, title and aria-label, and the alt text of its icon
 * @param names its classes and those of its icon, and the functions that its handler calls
 * @param method the HTTP method that a script will send it with, if that is not GET
 * @param confirms whether the user is asked before it is followed
 */
@Internal
public record LinkMarkup(
        List<String> labels, List<String> names, @Nullable String method, boolean confirms) {
    public static final LinkMarkup NONE = new LinkMarkup(List.of(), List.of(), null, false);
}
