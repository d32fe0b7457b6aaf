package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.frontier.task.Purpose;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    /** Earlier releases left fragments out of keys. These are the keys that an entry then had, if it had one to itself. */
    Map<String, String> formerKeys() {
        Map<String, Set<String>> sharing = new HashMap<>();
        if (list.link() != null && list.key().isEmpty()) {
            keys.forEach(key -> sharing.computeIfAbsent(key.split("#", 2)[0], plain -> new HashSet<>())
                    .add(key));
        }
        Map<String, String> former = new HashMap<>();
        sharing.forEach((plain, keyed) -> {
            if (keyed.size() == 1 && !keyed.contains(plain)) {
                former.put(keyed.iterator().next(), plain);
            }
        });
        return former;
    }

    ListPage withFormerKeys(Set<UUID> stored) {
        Map<String, String> former = formerKeys();
        former.entrySet()
                .removeIf(key -> stored.contains(RecordKeys.id(list.name(), key.getKey()))
                        || !stored.contains(RecordKeys.id(list.name(), key.getValue())));
        return new ListPage(
                list,
                listing,
                at,
                document,
                keys.stream().map(key -> former.getOrDefault(key, key)).toList());
    }

    boolean atTop() {
        return at.parent() == null;
    }
}
