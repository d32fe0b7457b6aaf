package dev.amble.reveal.draft;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Inquiry;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Request;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A list on today's pages, and those of its entries that the job has a record for. */
record ListMatch(FoundList list, FieldMender.Compared entries) {
    /** Entries are recognised by their links where those are the records' keys, and else by their stored texts. */
    static ListMatch of(
            Samples samples, FoundList list, ListSpec old, List<Scopes.Scope> parts, List<Inquiry.Known> known) {
        List<Scopes.Scope> matched = new ArrayList<>();
        List<Inquiry.Known> records = new ArrayList<>();
        IdentityHashMap<ParsedBody, Map<UUID, String>> linkKeys = new IdentityHashMap<>();
        for (Scopes.Scope entry : parts) {
            Optional<String> link = Optional.ofNullable(list.link())
                    .flatMap(spec -> entry.page().link(spec, entry.part()))
                    .map(request -> linkKeys.computeIfAbsent(entry.page(), page -> linkKeys(samples, list, page))
                            .get(request.key()));
            String text = FoundList.textOf(entry.part());
            Optional<Inquiry.Known> byLink = known.stream()
                    .filter(record -> link.isPresent() && link.get().equals(record.link()))
                    .findFirst();
            boolean keyedByLink = old.link() != null && old.key().isEmpty();
            byLink.or(() -> keyedByLink ? Optional.empty() : byText(text, known))
                    .filter(record -> !records.contains(record))
                    .ifPresent(record -> {
                        matched.add(entry);
                        records.add(record);
                    });
        }
        return new ListMatch(list, new FieldMender.Compared(new Scopes(matched), records));
    }

    /** Only the links that may be followed. */
    private static Map<UUID, String> linkKeys(Samples samples, FoundList list, ParsedBody page) {
        ListSpec spec = new PagedList(list, page.asked(), PagedList.Turn.AUTO, Optional.empty(), false)
                .spec(null, List.of(), List.of());
        Map<UUID, String> keys = new HashMap<>();
        for (Entry entry : samples.listing(page, spec).entries()) {
            Request link = entry.link();
            if (link != null) keys.put(link.key(), requireNonNullElse(entry.linkKey(), link.linkKey()));
        }
        return keys;
    }

    /** The record of which the entry shows most, if no other comes as close. */
    static Optional<Inquiry.Known> byText(String text, List<Inquiry.Known> known) {
        Map<Integer, List<Inquiry.Known>> byShown = new HashMap<>();
        known.forEach(record -> byShown.computeIfAbsent(shown(record, text), length -> new ArrayList<>())
                .add(record));
        return byShown.entrySet().stream()
                .max(Map.Entry.comparingByKey())
                .filter(best -> best.getKey() >= 4 && best.getValue().size() == 1)
                .map(best -> best.getValue().get(0));
    }

    private static int shown(Inquiry.Known record, String text) {
        return record.fields()
                .valueStream()
                .filter(JsonNode::isString)
                .map(value -> value.asString().split("…", 2)[0])
                .filter(text::contains)
                .mapToInt(ValueColumn::width)
                .sum();
    }

    int size() {
        return entries.records().size();
    }
}
