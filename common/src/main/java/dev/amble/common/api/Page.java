package dev.amble.common.api;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a long list.
 *
 * @param next pass it as {@code after} to get the next page; it stays valid while the list grows
 * @param more whether more rows exist at present
 */
public record Page<T>(List<T> rows, @Nullable String next, boolean more) {

    /** Cuts a page from rows that were read with a limit of {@code size + 1}. */
    public static <R, T> Page<T> of(List<R> read, int size, Function<R, Object> cursor, Function<R, T> row) {
        List<R> kept = read.subList(0, Math.min(size, read.size()));
        String next =
                kept.isEmpty() ? null : cursor.apply(kept.get(kept.size() - 1)).toString();
        return new Page<>(kept.stream().map(row).toList(), next, read.size() > size);
    }
}
