package dev.amble.reveal.draft;

import dev.amble.common.job.FieldSpec;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.records.ParsedBody;
import dev.amble.reveal.records.spelling.Moment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the date by which a list is sorted. Any other date would stop later runs too early. */
final class ListingDates {
    private ListingDates() {}

    static Optional<FieldSpec> of(List<ValueColumn> columns, Scopes entries, List<String> notes) {
        List<FieldSpec> dates = columns.stream()
                .filter(column -> column.full() && Typing.mayBeDate(column))
                .map(column -> Typing.field("date", column, entries))
                .filter(date -> date.type() == FieldSpec.Type.DATE || date.type() == FieldSpec.Type.DATETIME)
                .filter(date -> !date.many())
                .toList();
        Optional<FieldSpec> sorted =
                dates.stream().filter(date -> isNewestFirst(date, entries)).findFirst();
        if (sorted.isEmpty()) {
            notes.add((dates.isEmpty() ? "not every entry shows a date" : "the list is not newest first")
                    + ", so each run reads all of it");
        }
        return sorted;
    }

    /** Pinned entries may be of any age, so only the later half of each page counts. */
    private static boolean isNewestFirst(FieldSpec date, Scopes entries) {
        Map<ParsedBody, List<Scopes.Scope>> byPage = entries.all().stream()
                .collect(Collectors.groupingBy(Scopes.Scope::page, LinkedHashMap::new, Collectors.toList()));
        List<Moment> moments = byPage.values().stream()
                .flatMap(page -> page.stream().skip(page.size() / 2))
                .flatMap(entry -> entry.page().date(date, entry.part()).stream())
                .toList();
        return IntStream.range(1, moments.size())
                .allMatch(at ->
                        moments.get(at).from().isBefore(moments.get(at - 1).until()));
    }
}
