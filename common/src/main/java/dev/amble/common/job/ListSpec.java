package dev.amble.common.job;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A list of records: where its entries are, what each holds, and which lists hang below it.
 *
 * @param name unique within the job
 * @param item finds the entries; without it the list has one, the page or entry that it hangs below
 * @param date the listing date, read from the entry
 * @param key the fields that identify a record; empty where its link does
 * @param method with {@code body}, how the list's pages are asked for; the body may hold a {@link Template}
 */
public record ListSpec(
        String name,
        @Nullable Selector item,
        @Nullable LinkSpec link,
        @Nullable FieldSpec date,
        @Nullable LinkSpec next,
        @Nullable PageParam pageParam,
        List<FieldSpec> fields,
        List<String> key,
        String method,
        @Nullable String body,
        List<ListSpec> follow) {

    /** A counter in the query or the body. {@code first} is its value on a page that is asked for without it. */
    public record PageParam(String name, int first, int step) {}

    /** This list or the one below it that has the name. */
    public Optional<ListSpec> find(String wanted) {
        return name.equals(wanted)
                ? Optional.of(this)
                : follow.stream().flatMap(list -> list.find(wanted).stream()).findFirst();
    }
}
