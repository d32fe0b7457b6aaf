package dev.amble.frontier.images.ladder;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Reason;
import dev.amble.common.rule.Rule;

/** The next step in the search for a picture's original. */
public sealed interface Move {
    /** @param revealing whether a page is expected, and not a file */
    record Fetch(Lead lead, Tier tier, boolean revealing) implements Move {}

    /** Wait: other candidates are testing the same URL pattern, and their results may save a request. */
    record Hold() implements Move {}

    record Click() implements Move {}

    record Save(Try.File file, boolean small) implements Move {}

    /** @param rule the id of the {@link Rule} that {@code history.pictures} gives */
    record Drop(Reason why, String rule) implements Move {
        public Drop(Reason why) {
            this(why, Rule.FILE_FAILED.id());
        }
    }
}
