package dev.amble.common.job;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A list of records: where its entries are, what each holds, and which lists hang below it.
 *
 * @param name unique within the job
 * @param key the fields that identify a record; empty where its link does
 * @param method with {@code body}, how the top list is asked for; see {@link Request#of}
 */
public record ListSpec(
        String name,
        List<String> key,
        String method,
        @Nullable String body,
        List<ListSpec> follow) {

    /** This list or the one below it that has the name. */
    public Optional<ListSpec> find(String wanted) {
        return name.equals(wanted)
                ? Optional.of(this)
                : follow.stream().flatMap(list -> list.find(wanted).stream()).findFirst();
    }
}
