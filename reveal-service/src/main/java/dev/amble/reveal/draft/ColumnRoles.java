package dev.amble.reveal.draft;

import dev.amble.common.job.FieldSpec;
import dev.amble.reveal.draft.column.Meaning;
import dev.amble.reveal.draft.column.PageLabels;
import dev.amble.reveal.draft.column.Typing;
import dev.amble.reveal.draft.column.ValueColumn;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Judges what a column is by its values: a title, a date, a price, or nothing worth a field. */
final class ColumnRoles {
    private ColumnRoles() {}

    /** The column that names each entry. */
    static Optional<ValueColumn> title(List<ValueColumn> columns) {
        return columns.stream()
                .filter(column -> column.coverage() > 0.8
                        && column.variety() > 0.3
                        && !column.means(Meaning.IMAGE, Meaning.ROW, Meaning.BODY))
                .filter(column -> column.values().stream()
                        .anyMatch(text ->
                                !Typing.DATE.matcher(text).matches() && !text.matches("[^\\p{L}]*.?|\\S*/\\S*")))
                .max(Comparator.comparingDouble(column ->
                        (column.means(Meaning.TITLE) ? 4 : column.meaning().isPresent() ? -3 : 0)
                                + (column.firstCell()
                                                .filter(cell -> cell.closest("a") != null)
                                                .isPresent()
                                        ? 2
                                        : 0)
                                + (column.meanWidth() > 150 ? -1 : Math.min(1, column.meanWidth() / 25))
                                + 2 * column.variety()));
    }

    static boolean isRank(ValueColumn column) {
        return column.values().stream().allMatch(text -> text.matches("\\d+\\."));
    }

    /** As a badge or a hint for screen readers is. */
    static boolean isMostlyOneText(ValueColumn column) {
        List<String> values = column.values();
        return column.firstCell().filter(PageLabels::isMarked).isPresent()
                || (values.size() > 4
                        && values.stream()
                                .anyMatch(text -> Collections.frequency(values, text) > 0.85 * values.size()));
    }

    static boolean isDate(FieldSpec field) {
        return field.type() == FieldSpec.Type.DATE || field.type() == FieldSpec.Type.DATETIME;
    }

    static boolean isNumber(FieldSpec field) {
        return field.type() == FieldSpec.Type.INTEGER || field.type() == FieldSpec.Type.NUMBER;
    }

    static ValueColumn withMeaningOfType(ValueColumn column, FieldSpec typed) {
        if (!column.label().isEmpty()) return column;
        if (isDate(typed) && !column.means(Meaning.UPDATED)) return column.meaning(Meaning.DATE);
        return column.values().stream().allMatch(Typing.PRICE.asMatchPredicate())
                ? column.meaning(Meaning.PRICE)
                : column;
    }

    /** A class may mislead: "comments-link" often holds no count, and "post-time" the minutes that reading takes. */
    static boolean fitsMeaning(ValueColumn column, FieldSpec typed) {
        if (!column.label().isEmpty()) return true;
        if (column.means(Meaning.DATE, Meaning.UPDATED)) return isDate(typed);
        return isNumber(typed) || !column.means(Meaning.VIEWS, Meaning.COMMENTS, Meaning.RATING);
    }
}
