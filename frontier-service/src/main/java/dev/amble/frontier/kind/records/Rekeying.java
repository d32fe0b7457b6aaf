package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.text.Json;
import dev.amble.common.url.LinkKey;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gives the keys that a list's stored records have under the job as it now is.
 *
 * @param paging the parameters that count the list's pages, which earlier releases left in keys
 */
@Internal
public record Rekeying(ListSpec list, List<String> paging) {
    private static final Pattern DIGEST = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** @param linkKey null if it has no link, or if an earlier release stored it */
    public record Row(
            UUID id,
            String key,
            WebUrl url,
            @Nullable String linkKey,
            ObjectNode fields,
            @Nullable String parentKey) {}

    /** @param awaitsKey whether it lacks a field of the new key, and so keeps its old one until it is read again */
    public record Keys(
            String key, UUID id, UUID entryId, @Nullable String linkKey, boolean awaitsKey) {}

    /** Names the way in which a list's records are keyed. */
    public static String keyedBy(ListSpec list) {
        if (!list.key().isEmpty()) return Json.write(list.key());
        return list.link() == null ? "values" : "link";
    }

    public Keys of(Row row) {
        Optional<String> byFields = RecordKeys.ofFields(list, row.fields());
        boolean awaits = !list.key().isEmpty() && byFields.isEmpty();
        if (list.link() == null) {
            String prefix = row.parentKey() == null ? "" : row.parentKey() + "/";
            String key = byFields.map(own -> prefix + own).orElseGet(() -> awaits ? row.key() : withoutKeyFields(row));
            return new Keys(key, id(key), id(key), null, awaits);
        }
        boolean wasLink = row.key().startsWith(row.url().isHttps() ? "https://" : "http://");
        String link = row.linkKey() != null ? row.linkKey() : formerLink(row, wasLink);
        // A record that its link identifies keeps the spelling under which it was first stored.
        String key = byFields.orElse(wasLink || awaits ? row.key() : link);
        boolean keyInList = byFields.isPresent()
                && list.fields().stream()
                        .filter(field -> list.key().contains(field.name()))
                        .allMatch(FieldSpec::fromList);
        return new Keys(key, id(key), id(keyInList ? key : link), link, awaits);
    }

    private String formerLink(Row row, boolean wasLink) {
        int space = wasLink ? row.key().indexOf(' ') : -1;
        return LinkKey.without(
                LinkKey.of(row.url(), space < 0 ? null : row.key().substring(space + 1)), paging::contains);
    }

    /** A nested row is keyed by its place, which is not stored. */
    private String withoutKeyFields(Row row) {
        if (row.parentKey() != null || DIGEST.matcher(row.key()).matches()) return row.key();
        ObjectNode inOrder = Json.MAPPER.createObjectNode();
        list.fields().forEach(field -> inOrder.set(field.name(), row.fields().get(field.name())));
        return RecordKeys.ofValues(inOrder);
    }

    private UUID id(String key) {
        return idOf(list.name(), key);
    }

    public static UUID idOf(String list, String key) {
        return RecordKeys.id(list, key);
    }
}
