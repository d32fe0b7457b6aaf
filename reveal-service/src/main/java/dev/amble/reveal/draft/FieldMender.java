package dev.amble.reveal.draft;

import dev.amble.common.draft.MendReport;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Inquiry;
import dev.amble.reveal.draft.column.Meaning;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import tools.jackson.databind.JsonNode;

/** Judges the fields of one list against their stored values, and repairs those that the values confirm. */
final class FieldMender {
    private static final int SHOWN = 3;
    private static final int PROBE = 20;

    private final List<String> path;
    private final Compared entries;
    private final Optional<Compared> pages;

    /** Today's entries or pages, each with the record that was stored for it. */
    record Compared(Scopes scopes, List<Inquiry.Known> records) {
        List<Integer> having(String field) {
            return IntStream.range(0, records.size())
                    .filter(at -> stored(at, field).isPresent())
                    .boxed()
                    .toList();
        }

        Optional<JsonNode> stored(int at, String field) {
            return Optional.ofNullable(records.get(at).fields().get(field))
                    .filter(value -> !value.isNull() && !(value.isArray() && value.isEmpty()));
        }

        Optional<JsonNode> today(int at, FieldSpec field) {
            return scopes.get(at).value(field).map(Inquiry.Known::shortened);
        }

        ValueSearch search(String field) {
            return new ValueSearch(
                    scopes,
                    having(field),
                    (reading, at) -> today(at, reading)
                            .filter(now -> same(now, stored(at, field).orElseThrow()))
                            .isPresent());
        }

        List<MendReport.Values> sideBySide(FieldSpec field) {
            return having(field.name()).stream()
                    .limit(SHOWN)
                    .map(at -> new MendReport.Values(text(stored(at, field.name())), text(today(at, field))))
                    .toList();
        }
    }

    /** @param pages absent where the list has no link */
    FieldMender(List<String> path, Compared entries, Optional<Compared> pages) {
        this.path = path;
        this.entries = entries;
        this.pages = pages;
    }

    MendReport.Part mend(FieldSpec old) {
        boolean inList = old.fromList() || pages.isEmpty();
        Compared own = inList ? entries : pages.orElseThrow();
        ValueSearch search = own.search(old.name());
        List<Integer> known = own.having(old.name());
        if (known.isEmpty()) {
            return part(
                    old, MendReport.Verdict.UNTESTED, own, "none of the records that were compared had a value for it");
        }
        if (search.agreeing(old) * 4 >= known.size() * 3L) return part(old, MendReport.Verdict.WORKS, own, "");
        Optional<MendReport.Part> repair = repair(old, own, false)
                .or(() -> (inList ? pages : Optional.of(entries)).flatMap(other -> repair(old, other, true)));
        if (repair.isPresent()) return repair.get();
        if (known.stream().allMatch(at -> own.today(at, old).isPresent())) {
            boolean mayChange = old.type() == FieldSpec.Type.INTEGER || old.type() == FieldSpec.Type.NUMBER;
            return mayChange
                    ? part(
                            old,
                            MendReport.Verdict.UNTESTED,
                            own,
                            "it finds numbers, but other ones, as it would for a count or a price")
                    : part(
                            old,
                            MendReport.Verdict.REFUSED,
                            own,
                            "it finds other values, and no selector gives the stored ones");
        }
        return part(
                old,
                MendReport.Verdict.REFUSED,
                own,
                known.size() < 2
                        ? "one stored value is too little to confirm a repair"
                        : "no selector gives its stored values; if the site has dropped it, remove the field");
    }

    private Optional<MendReport.Part> repair(FieldSpec old, Compared in, boolean moves) {
        ValueSearch search = in.search(old.name());
        List<JsonNode> values = in.having(old.name()).stream()
                .flatMap(at -> in.stored(at, old.name()).stream())
                .toList();
        // Any page has a 0 or a 1 somewhere, so such a value confirms only a selector whose name says the same.
        boolean trivial =
                Set.copyOf(values).size() == 1 && values.get(0).toString().length() <= 2;
        return search.find(
                        old,
                        (element, at) ->
                                mayHold(element, old, in.stored(at, old.name()).orElseThrow()))
                .filter(found -> !trivial
                        || Meaning.ofName(found.select().text())
                                .filter(meaning -> meaning.fieldName().equals(old.name()))
                                .isPresent())
                .map(found -> {
                    Map<String, String> keys = changes(JobYaml.reading(old), JobYaml.reading(found));
                    if (moves) keys.put("from", old.fromList() ? "" : "list");
                    String reason = "%d of %d stored values agree".formatted(search.agreeing(found), values.size());
                    return new MendReport.Part(
                            path(old),
                            MendReport.Verdict.REPAIRED,
                            old.select().text(),
                            keys,
                            in.sideBySide(found),
                            reason);
                });
    }

    /** The new keys, and an empty value for each old one that must go. */
    static Map<String, String> changes(Map<String, String> old, Map<String, String> now) {
        Map<String, String> keys = new LinkedHashMap<>(now);
        old.keySet().forEach(key -> keys.putIfAbsent(key, ""));
        return keys;
    }

    private static boolean mayHold(Element element, FieldSpec field, JsonNode stored) {
        String value = (stored.isArray() ? stored.get(0) : stored).asString();
        if (field.select().attribute().isPresent() || field.type() == FieldSpec.Type.URL) {
            String end = value.substring(Math.max(0, value.length() - 10));
            return element.attributes().asList().stream()
                    .anyMatch(attribute -> attribute.getValue().contains(end));
        }
        boolean small = element.childrenSize() <= 3
                && element.stream().skip(8).findAny().isEmpty();
        return switch (field.type()) {
            case DATE, DATETIME -> mayBeDate(element);
            case INTEGER, NUMBER ->
                small
                        && element.text().length() < 80
                        && element.text().replace(",", "").contains(value);
            case HTML -> element.html().strip().startsWith(value.substring(0, Math.min(PROBE, value.length())));
            case BOOLEAN -> false;
            default ->
                (small || value.length() > 60)
                        && element.hasText()
                        && (field.regex() == null
                                ? startOf(element).startsWith(probe(value))
                                : element.text().contains(probe(value)));
        };
    }

    static boolean mayBeDate(Element element) {
        return element.hasAttr("datetime")
                || (element.ownText().length() < 120
                        && Typing.DATE.matcher(element.ownText()).find());
    }

    private static String probe(String value) {
        String letters = value.replace(" ", "");
        return letters.substring(0, Math.min(PROBE, letters.length()));
    }

    /** Without spaces. It stops early, since it runs for every element of a page. */
    private static String startOf(Element element) {
        return element.nodeStream(TextNode.class)
                .filter(node -> !node.isBlank())
                .limit(6)
                .map(node -> probe(ValueColumn.plain(node.text())))
                .collect(Collectors.joining());
    }

    private static boolean same(JsonNode now, JsonNode stored) {
        return (now.isNumber() && stored.isNumber())
                ? now.decimalValue().compareTo(stored.decimalValue()) == 0
                : now.equals(stored);
    }

    private static String text(Optional<JsonNode> value) {
        return value.map(found -> found.isValueNode() ? found.asString() : found.toString())
                .orElse("");
    }

    private MendReport.Part part(FieldSpec field, MendReport.Verdict verdict, Compared in, String reason) {
        return new MendReport.Part(path(field), verdict, field.select().text(), Map.of(), in.sideBySide(field), reason);
    }

    private List<String> path(FieldSpec field) {
        return Stream.concat(path.stream(), Stream.of("fields", field.name())).toList();
    }
}
