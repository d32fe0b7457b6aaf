package dev.amble.frontier.images.ladder;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Reason;

/** What a candidate does next. */
public sealed interface Move {
    /** @param revealing whether a page is expected, and not a file */
    record Fetch(Lead lead, Tier tier, boolean revealing) implements Move {}

    /** Others are trying the same pattern, and their answers may spare it a request. */
    record Hold() implements Move {}

    record Click() implements Move {}

    record Save(Try.File file, boolean small) implements Move {}

    record Drop(Reason why) implements Move {}
}
