package dev.amble.frontier.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Request;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.common.url.UrlKey;
import dev.amble.frontier.task.Purpose;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What identifies a record: its key fields, else its link, else its place within its parent. */
final class Keys {
    private Keys() {}

    /** @param position from 1, across the list's pages */
    static String of(ListSpec list, Entry entry, Purpose.@Nullable Parent parent, int position) {
        Request link = entry.link();
        Optional<String> fields = ofFields(list, entry);
        if (link != null) return fields.orElseGet(() -> ofLink(link));
        if (parent != null) return parent.key() + "/" + fields.orElse(Integer.toString(position));
        return fields.orElseGet(() -> Digests.key(Json.write(entry.fields())).toString());
    }

    static UUID id(String list, String key) {
        return Digests.key("record", list, key);
    }

    /** Empty when the list has no key, or when the entry does not have all of it yet. */
    private static Optional<String> ofFields(ListSpec list, Entry entry) {
        if (list.key().isEmpty() || !list.key().stream().allMatch(entry.fields()::hasNonNull)) return Optional.empty();
        return Optional.of(list.key().stream()
                .map(entry.fields()::path)
                .map(value -> (value.isValueNode() ? value.asString() : value.toString())
                        .replace("\\", "\\\\")
                        .replace("|", "\\|"))
                .collect(Collectors.joining("|")));
    }

    private static String ofLink(Request link) {
        Request.Payload payload = link.payload();
        return UrlKey.text(link.url()) + (payload == null ? "" : " " + new String(payload.bytes(), UTF_8));
    }
}
