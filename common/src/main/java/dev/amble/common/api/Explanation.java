package dev.amble.common.api;

import dev.amble.common.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one picture or URL of a run.
 *
 * @param url of a picture, as its page shows it
 * @param rule the id of the rule that decided, or the cause for which the URL was skipped
 * @param file in the out folder
 */
@Internal
public record Explanation(
        String url,
        @Nullable String page,
        Fate fate,
        @Nullable String rule,
        @Nullable String reason,
        List<TriedVersion> versions,
        @Nullable String file) {

    public enum Fate {
        KEPT,
        PENDING,
        LEFT_OUT,
        SKIPPED
    }
}
