package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * One page of a list.
 *
 * @param keys the record key of each entry
 */
@Internal
public record ListPage(
        ListSpec list, Finding.Listing listing, Purpose.Listing at, Document document, List<String> keys) {
    static ListPage of(ListSpec list, Finding.Listing listing, Purpose.Listing at, Document document) {
        List<String> keys = IntStream.range(0, listing.entries().size())
                .mapToObj(i -> RecordKeys.of(list, listing.entries().get(i), at.parent(), at.offset() + i + 1))
                .toList();
        return new ListPage(list, listing, at, document, keys);
    }

    List<ListedEntry> entries() {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> new ListedEntry(
                        list.name(),
                        listing.entries().get(i),
                        RecordKeys.id(list.name(), keys.get(i)),
                        keys.get(i),
                        at.parent(),
                        document))
                .toList();
    }

    ListPage withStoredKeys(Set<UUID> stored) {
        return new ListPage(
                list,
                listing,
                at,
                document,
                entries().stream()
                        .map(entry -> entry.withStoredKey(stored).key())
                        .toList());
    }

    boolean atTop() {
        return at.parent() == null;
    }
}
