package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page of a list, with the links to its start and to what follows. Each is absent where there is nothing that way. */
record PagedRows<T>(
        List<T> rows, @Nullable String first, @Nullable String next) {
    /** {@code name} is both the parameter that carries the list's cursor and the id of its section. */
    static <T> PagedRows<T> of(Page<T> page, boolean atStart, String name) {
        return new PagedRows<>(
                page.rows(),
                atStart ? null : NavLink.here(name, null, name),
                page.more() ? NavLink.here(name, page.next(), name) : null);
    }

    @Nullable
    PagedRows<T> orNullIfEmpty() {
        return rows.isEmpty() ? null : this;
    }
}
