package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;

/** How many of a unit's candidates are in each state that is not final. */
@Internal
public record CandidateCounts(long waiting, long held, long fetching, long toClick, long clicking) {
    /** Those that hold a place under the limit. */
    long active() {
        return held + fetching + toClick + clicking;
    }
}
