package dev.amble.common.draft;

import dev.amble.common.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What {@code amble draft} found.
 *
 * @param yaml the job, unless there is a {@code problem}
 * @param records what the job gives on the pages that were read, with long texts shortened
 * @param problem why there is no job, and what to try
 */
@Internal
public record DraftReport(
        @Nullable String yaml,
        List<ObjectNode> records,
        List<OtherList> otherLists,
        List<String> notes,
        @Nullable String problem) {

    /** @param example a value of its first entry, which as {@code --example} would pick it */
    public record OtherList(String item, int entries, String example) {}

    public static DraftReport none(String problem) {
        return new DraftReport(null, List.of(), List.of(), List.of(), problem);
    }
}
