package dev.amble.frontier.kind.records;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Request;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Address;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What identifies a record: its key fields, else its link, else its place within its parent. */
final class RecordKeys {
    private RecordKeys() {}

    /** @param position from 1, across the list's pages */
    static String of(ListSpec list, Entry entry, Purpose.@Nullable Parent parent, int position) {
        Request link = entry.link();
        Optional<String> fields = ofFields(list, entry.fields());
        if (link != null) return fields.orElseGet(() -> ofLink(entry, link));
        if (parent != null) return parent.key() + "/" + fields.orElse(Integer.toString(position));
        return fields.orElseGet(() -> ofValues(entry.fields()));
    }

    static String ofValues(ObjectNode fields) {
        return Digests.key(Json.write(fields)).toString();
    }

    static String ofLink(Entry entry, Request link) {
        return requireNonNullElse(entry.linkKey(), link.linkKey());
    }

    /**
     * Equal for pages of a list that have the same entries, though their places, or the page number or session id in
     * their links, make them look new.
     */
    static UUID ofPage(ListSpec list, List<Entry> entries, Purpose.@Nullable Parent parent, WebUrl page) {
        var address = new Address(page);
        List<Request> links =
                entries.stream().map(Entry::link).filter(Objects::nonNull).toList();
        List<String> essences = links.stream()
                .filter(link -> link.payload() == null)
                .map(link -> address.essence(link.url()))
                .distinct()
                .toList();
        // Unless it still tells the entries apart, what was left out may have been their ids.
        boolean telling = essences.size() > 1 && essences.size() == links.size();
        return Digests.key(
                "page",
                list.name(),
                parent == null ? "" : parent.key(),
                Json.write(
                        telling
                                ? essences
                                : entries.stream()
                                        .flatMap(entry ->
                                                Stream.ofNullable(entry.link()).map(link -> ofLink(entry, link)))
                                        .toList()),
                Json.write(entries.stream().map(Entry::fields).toList()));
    }

    static UUID id(String list, String key) {
        return Digests.key("record", list, key);
    }

    /** Empty when the list has no key, or when the entry does not have all of it yet. */
    static Optional<String> ofFields(ListSpec list, ObjectNode fields) {
        if (list.key().isEmpty() || !list.key().stream().allMatch(fields::hasNonNull)) return Optional.empty();
        return Optional.of(list.key().stream()
                .map(fields::path)
                .map(value -> (value.isValueNode() ? value.asString() : value.toString())
                        .replace("\\", "\\\\")
                        .replace("|", "\\|"))
                .collect(Collectors.joining("|")));
    }
}
