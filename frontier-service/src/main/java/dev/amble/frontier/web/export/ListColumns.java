package dev.amble.frontier.web.export;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The columns of each list in an export. A job's fields may have changed between its runs, so all rows are read first. */
final class ListColumns {
    private ListColumns() {}

    /** Amble's own columns, which start with an underscore, come last. */
    static Map<String, List<String>> of(ExportedItems items) throws IOException {
        Map<String, Set<String>> seen = new LinkedHashMap<>();
        items.forEach(item -> seen.computeIfAbsent(listOf(item), list -> new LinkedHashSet<>())
                .addAll(ExportFormat.lineOf(item).propertyNames()));
        Map<String, List<String>> columns = new LinkedHashMap<>();
        seen.forEach((list, names) -> columns.put(
                list,
                names.stream()
                        .sorted(Comparator.comparing(name -> name.startsWith("_")))
                        .toList()));
        return columns;
    }

    static String listOf(Item item) {
        return requireNonNullElse(item.list(), item.kind().name().toLowerCase(Locale.ROOT));
    }
}
