package dev.amble.reveal.draft;

import dev.amble.common.job.FieldSpec;
import dev.amble.reveal.draft.column.Meaning;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.StableNames;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.html.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Makes a job's fields from the columns of a list and of its entries' pages: each value once, named and typed. */
final class DraftedFields {
    private static final int MOST_FIELDS = 25;
    private static final List<String> LEADING = List.of("id", "title", "date", "author", "price");

    private final Map<String, Drafted> fields = new LinkedHashMap<>();
    private final Scopes entries;
    private final Scopes pages;
    private final List<Integer> sampled;
    private final List<String> examples;
    private final boolean linked;

    /** @param shown its values for the sampled entries */
    private record Drafted(FieldSpec field, ValueColumn column, List<Optional<JsonNode>> shown) {}

    /** @param sampled the index of the entry that each page belongs to, or of some entries where there are no pages */
    DraftedFields(Scopes entries, Scopes pages, List<Integer> sampled, List<String> examples) {
        this.entries = entries;
        this.pages = pages;
        this.sampled = sampled;
        this.examples = examples;
        this.linked = pages.size() > 0;
    }

    void addFromPages(List<ValueColumn> columns) {
        columns.forEach(column -> add(column, false));
    }

    void addFromList(List<ValueColumn> columns, Optional<ValueColumn> title) {
        // A table's own header names its column better than "title" does, where that is only a guess.
        title.ifPresent(column -> add(
                column.label().isEmpty() || linked || column.means(Meaning.TITLE)
                        ? column.meaning(Meaning.TITLE)
                        : column,
                true));
        columns.stream()
                .filter(column -> title.filter(column::equals).isEmpty())
                .map(column -> column.means(Meaning.TITLE) ? column.named(column.label(), Optional.empty()) : column)
                .filter(column -> isExample(column) || isWorthAField(column))
                .sorted(Comparator.comparing(
                        column -> column.meaning().isEmpty() && column.label().isEmpty()))
                .forEach(column -> add(column, true));
    }

    private boolean isWorthAField(ValueColumn column) {
        boolean named = !column.label().isEmpty();
        if (column.means(Meaning.ROW) && (linked || column.values().size() < 2)) return false;
        if (column.constant() && !(named && column.full() && column.meaning().isPresent())) return false;
        boolean unexplained = !named && column.meaning().isEmpty();
        if (unexplained && (ColumnRoles.isMostlyOneText(column) || ColumnRoles.isRank(column))) return false;
        return column.coverage() >= (named || column.meaning().isPresent() ? 0.2 : 0.6);
    }

    private boolean isExample(ValueColumn column) {
        return examples.stream()
                .anyMatch(example -> column.shows(example)
                        && fields.values().stream()
                                .noneMatch(known -> known.column().shows(example)
                                        && !known.column().means(Meaning.BODY)));
    }

    private void add(ValueColumn found, boolean inList) {
        Scopes scopes = inList ? entries : pages;
        FieldSpec typed = Typing.field("field", found, scopes);
        ValueColumn column = ColumnRoles.withMeaningOfType(found, typed);
        List<Optional<JsonNode>> shown = (inList ? sampled.stream().map(entries::get) : pages.all().stream())
                .map(scope -> scope.value(typed))
                .toList();
        boolean forced = isExample(column);
        String name = name(column, typed);
        if (!forced
                && (fields.size() >= MOST_FIELDS
                        || !ColumnRoles.fitsMeaning(column, typed)
                        || isRepeated(shown, column, inList))) {
            return;
        }
        if (fields.containsKey(name) && column.meaning().isPresent() && !forced) {
            if (column.label().isEmpty() || Meaning.ofLabel(column.label()).isPresent()) return;
            name = spelled(column.label());
        }
        boolean unexplained = name.isEmpty()
                || (ColumnRoles.isNumber(typed)
                        && column.label().isEmpty()
                        && column.meaning().isEmpty());
        if (unexplained && linked && !forced) return;
        String free = free(name.isEmpty() ? typed.type().name().toLowerCase(Locale.ROOT) : name);
        boolean required = !typed.many()
                && !column.means(Meaning.IMAGE)
                && scopes.all().stream().allMatch(scope -> scope.value(typed).isPresent());
        var field = new FieldSpec(
                free,
                typed.select(),
                typed.type(),
                inList && linked,
                typed.many(),
                required,
                typed.regex(),
                null,
                null,
                null,
                typed.dateFormat());
        fields.put(free, new Drafted(field, column, shown));
    }

    /** Whether another field has the same values, or has them as a part, as a text has its excerpt. */
    private boolean isRepeated(List<Optional<JsonNode>> shown, ValueColumn column, boolean inList) {
        boolean ownName = !column.label().isEmpty() || (column.meaning().isPresent() && !column.means(Meaning.SUMMARY));
        if (shown.stream().allMatch(Optional::isEmpty)) return false;
        return fields.values().stream()
                .anyMatch(known -> IntStream.range(0, shown.size()).allMatch(at -> {
                    String own = shown.get(at).map(DraftedFields::text).orElse("");
                    String other =
                            known.shown().get(at).map(DraftedFields::text).orElse("");
                    if (own.equals(other)) return !(ownName && inList && !linked) && !own.equals("0");
                    return !ownName
                            && own.length() > 10
                            && (other.contains(own.substring(0, Math.min(40, own.length())))
                                    || (known.column().means(Meaning.TITLE)
                                            && own.endsWith(other)
                                            && own.length() < other.length() + 25));
                }));
    }

    private static String text(JsonNode value) {
        return value.isValueNode() ? ValueColumn.plain(value.asString()) : value.toString();
    }

    private static String name(ValueColumn column, FieldSpec typed) {
        if (column.meaning().isPresent()) {
            return column.means(Meaning.ROW) ? "number" : column.meaning().get().fieldName();
        }
        if (!column.label().isEmpty()) return spelled(column.label());
        return column.firstCell()
                .flatMap(cell -> Stream.concat(
                                Stream.of(cell.attr("itemprop")).filter(name -> !name.isEmpty()),
                                StableNames.classes(cell).stream())
                        .findFirst())
                .map(DraftedFields::spelled)
                .orElse(typed.type() == FieldSpec.Type.URL ? "url" : "");
    }

    private static String spelled(String label) {
        String name = String.join("_", Words.in(label));
        return name.length() > 40 ? "" : name;
    }

    private String free(String name) {
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? name : name + n)
                .filter(each -> !fields.containsKey(each))
                .findFirst()
                .orElseThrow();
    }

    /** In the order in which people read a record. */
    List<FieldSpec> all() {
        return fields.values().stream()
                .map(Drafted::field)
                .sorted(Comparator.comparing(field -> LEADING.contains(field.name())
                        ? LEADING.indexOf(field.name())
                        : LEADING.size() + (field.name().equals("body") ? 1 : 0)))
                .toList();
    }

    boolean shows(String example) {
        return fields.values().stream().anyMatch(known -> known.column().shows(example));
    }

    /** For entries that no link identifies: an id, else a title or other first value with its date. */
    List<String> key() {
        List<Drafted> always = fields.values().stream()
                .filter(known -> known.field().required()
                        && known.column().texts().size() == entries.size()
                        && (known.field().fromList() || !linked))
                .toList();
        Optional<Drafted> id = always.stream()
                .filter(known -> known.field()
                                .name()
                                .matches(
                                        "(?!(user|author|category|board|bbs)_)(.*_)?(id|uuid|slug|sku|seq|idx|no|code)")
                        && known.column().variety() == 1)
                .min(Comparator.comparing(known -> known.field().name().length()));
        if (id.isPresent()) return List.of(id.get().field().name());
        List<Drafted> parts = Stream.concat(
                        always.stream()
                                .filter(known -> known.field().type() == FieldSpec.Type.TEXT)
                                .limit(1),
                        always.stream()
                                .filter(known -> ColumnRoles.isDate(known.field())
                                        && known.column().texts().stream().noneMatch(text -> text.matches(".*(ago|전)")))
                                .limit(1))
                .toList();
        long distinct = IntStream.range(0, entries.size())
                .mapToObj(at -> parts.stream()
                        .map(part -> part.column().texts().get(at))
                        .toList())
                .distinct()
                .count();
        long rows = entries.all().stream()
                .map(entry -> FoundList.textOf(entry.part()))
                .distinct()
                .count();
        return distinct >= rows
                ? parts.stream().map(part -> part.field().name()).toList()
                : List.of();
    }
}
