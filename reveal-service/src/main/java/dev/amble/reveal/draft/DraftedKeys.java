package dev.amble.reveal.draft;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.draft.list.FoundList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Chooses a job's key where an entry's link cannot be it. Each method may add the field that it needs. */
final class DraftedKeys {
    private DraftedKeys() {}

    /** A postback names a row by its place, so the list's own values must identify it. */
    static List<String> ofPostbacks(List<String> key, Optional<ValueColumn> title, List<FieldSpec> fields) {
        if (title.isEmpty() || (key.size() == 1 && key.get(0).matches(".*(id|no)"))) return key;
        fields.add(new FieldSpec(
                "listed_as",
                new Selector(title.get().selector()),
                FieldSpec.Type.TEXT,
                true,
                false,
                true,
                null,
                null,
                null,
                null,
                null));
        return Stream.concat(
                        Stream.of("listed_as"),
                        fields.stream().map(FieldSpec::name).filter("date"::equals))
                .toList();
    }

    /** A link that the job does not follow is still a value, and the best key. */
    static List<String> withLinkAsField(FoundList list, Scopes entries, List<FieldSpec> fields, List<String> key) {
        Selector link = list.link() == null ? null : list.link().select();
        if (link == null
                || fields.stream()
                        .anyMatch(field ->
                                field.name().equals("url") || field.select().equals(link))) {
            return key;
        }
        var url = new FieldSpec("url", link, FieldSpec.Type.URL, false, false, true, null, null, null, null, null);
        List<JsonNode> values = entries.all().stream()
                .flatMap(entry -> entry.value(url).stream())
                .toList();
        if (values.size() < entries.size()
                || !(link.isJsonPath() || link.attribute().isPresent() || list.form() == FoundList.Form.FEED)) {
            return key;
        }
        fields.add(url);
        return key.isEmpty() && Set.copyOf(values).size() == values.size() ? List.of("url") : key;
    }
}
