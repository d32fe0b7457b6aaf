package dev.amble.frontier.kind.records;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.frontier.db.Stored;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Notices a nested list whose selector has stopped matching. One page without comments is no sign of that; many are. */
@Stored
final class NestedLists {
    private static final int PAGES_TO_TELL = 5;

    private Set<String> listed = new TreeSet<>();

    @JsonProperty("silent")
    private Map<String, EmptyList> empty = new TreeMap<>();

    /** @param example the first of the {@code pages} on which it listed nothing */
    record EmptyList(String list, String item, int pages, Document example) {}

    void read(Finding.Listing listing, Document page) {
        String list = listing.list();
        if (!listing.entries().isEmpty()) {
            listed.add(list);
            empty.remove(list);
        } else if (!listed.contains(list)) {
            empty.merge(
                    list,
                    new EmptyList(list, listing.item(), 1, page),
                    (was, next) -> new EmptyList(list, was.item(), was.pages() + 1, was.example()));
        }
    }

    NestedLists copy() {
        var copy = new NestedLists();
        copy.listed.addAll(listed);
        copy.empty.putAll(empty);
        return copy;
    }

    boolean anyEmpty() {
        return !empty.isEmpty();
    }

    List<EmptyList> suspect() {
        return empty.values().stream()
                .filter(list -> list.pages() >= PAGES_TO_TELL)
                .toList();
    }
}
