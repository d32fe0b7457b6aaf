package dev.amble.frontier.records;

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
    private Map<String, Silence> silent = new TreeMap<>();

    /** @param example the first of the {@code pages} on which it listed nothing */
    record Silence(String list, String item, int pages, Document example) {}

    void read(Finding.Listing listing, Document page) {
        String list = listing.list();
        if (!listing.entries().isEmpty()) {
            listed.add(list);
            silent.remove(list);
        } else if (!listed.contains(list)) {
            silent.merge(
                    list,
                    new Silence(list, listing.item(), 1, page),
                    (was, next) -> new Silence(list, was.item(), was.pages() + 1, was.example()));
        }
    }

    boolean anySilent() {
        return !silent.isEmpty();
    }

    List<Silence> suspect() {
        return silent.values().stream()
                .filter(silence -> silence.pages() >= PAGES_TO_TELL)
                .toList();
    }
}
