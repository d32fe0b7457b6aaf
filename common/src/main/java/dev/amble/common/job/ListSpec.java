package dev.amble.common.job;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A list of records: where its entries are, their fields, and its nested lists.
 *
 * @param name unique within the job
 * @param item finds the entries; without it the parent page or entry is the only entry
 * @param date the listing date, read from the entry
 * @param key the fields that identify a record; empty if its link does
 * @param method with {@code body}, how the list's pages are requested; the body may hold a {@link Template}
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

    /** Finds this list or a nested one by name. */
    public Optional<ListSpec> find(String wanted) {
        return name.equals(wanted)
                ? Optional.of(this)
                : follow.stream().flatMap(list -> list.find(wanted).stream()).findFirst();
    }
}
