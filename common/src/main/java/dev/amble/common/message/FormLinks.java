package dev.amble.common.message;

import dev.amble.common.Internal;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The links of a page that submit a form, or call a script that takes more than a look to read.
 *
 * @param next the pager's
 * @param rows the entries'
 */
@Internal
public record FormLinks(@Nullable Link next, List<Link> rows) {
    public static final FormLinks NONE = new FormLinks(null, List.of());

    /** @param key equal for one link on any page, although the form's tokens differ */
    public record Link(Request request, UUID key) {}
}
