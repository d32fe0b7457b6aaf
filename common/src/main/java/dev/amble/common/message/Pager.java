package dev.amble.common.message;

import dev.amble.common.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page of records says of its list's paging.
 *
 * @param parameters the names under which the list counts its pages, which are no part of a record's key
 * @param afterNext the page after the next, where the list is counted
 * @param saysEmpty whether the page has a notice in place of entries
 */
@Internal
public record Pager(List<String> parameters, @Nullable Request afterNext, boolean saysEmpty) {
    public static final Pager NONE = new Pager(List.of(), null, false);
}
