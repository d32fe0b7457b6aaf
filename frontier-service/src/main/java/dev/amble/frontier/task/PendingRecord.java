package dev.amble.frontier.task;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A record that waits for its files.
 *
 * @param id how a listing knows it
 * @param origin the request for its own page, if it has one
 */
@Internal
public record PendingRecord(
        String list,
        Entry entry,
        UUID id,
        String key,
        Purpose.@Nullable Parent parent,
        Document page,
        @Nullable Errand origin) {
    public PendingRecord with(Entry changed) {
        return new PendingRecord(list, changed, id, key, parent, page, origin);
    }
}
