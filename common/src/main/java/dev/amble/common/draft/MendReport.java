package dev.amble.common.draft;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code amble mend} found.
 *
 * @param parts the list's selectors and each field, whether or not they need repair
 * @param problem why nothing could be compared, and what to try
 */
@Internal
public record MendReport(List<Part> parts, @Nullable String problem) {
    public enum Verdict {
        WORKS,
        REPAIRED,
        /** It is broken, and the old values confirm no repair. */
        REFUSED,
        /** The pages and records that were compared say nothing about it. */
        UNTESTED
    }

    /**
     * @param path of its key in the job, such as {@code [fields, price]}; a nested list's starts with {@code follow} and its name
     * @param keys what the repair sets below that key. An empty value removes its key
     * @param values of the same records, as they were stored and as the job would now read them
     */
    public record Part(
            List<String> path,
            Verdict verdict,
            String selector,
            Map<String, String> keys,
            List<Values> values,
            String reason) {}

    public record Values(String stored, String today) {}

    public static MendReport none(String problem) {
        return new MendReport(List.of(), problem);
    }

    public List<Part> with(Verdict verdict) {
        return parts.stream().filter(part -> part.verdict() == verdict).toList();
    }
}
