package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entry on its way to becoming a record.
 *
 * @param id how a listing knows it. The record's own id differs where its key is only on its page
 * @param page that its fields were last read from
 */
@Internal
public record ListedEntry(
        String list, Entry entry, UUID id, String key, Purpose.@Nullable Parent parent, Document page) {
    public UUID recordId() {
        return RecordKeys.id(list, key);
    }

    public UUID itemId(String run) {
        return Digests.key(run, recordId().toString());
    }

    public WebUrl url() {
        return entry.link() == null ? page.url() : entry.link().url();
    }

    /** The item that the entry becomes once its fields are in the body store. */
    public Catch toItem(String run, long number, BodyRef fields) {
        Request link = entry.link();
        var facts = new Catch.Row(
                list,
                key,
                parent == null ? List.of() : List.of(parent.key()),
                entry.fields(),
                parent != null && link != null);
        return new Catch(
                itemId(run),
                number,
                url(),
                link == null ? page.url() : link.referer(),
                fields,
                "application/json",
                facts);
    }

    /** Equal for the times that one parent lists the entry. */
    UUID sighting() {
        return Digests.key(list, key, parent == null ? "" : parent.key());
    }

    public @Nullable String linkKey() {
        return entry.link() == null ? null : RecordKeys.ofLink(entry, entry.link());
    }

    ListedEntry withKey(String stored) {
        return new ListedEntry(list, entry, id, stored, parent, page);
    }
}
