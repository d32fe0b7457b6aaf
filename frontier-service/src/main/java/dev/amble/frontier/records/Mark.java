package dev.amble.frontier.records;

import dev.amble.common.message.Entry;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a job has collected a seed.
 *
 * @param newest everything listed strictly before this has been collected
 * @param since entries before this were left out on purpose, and stay so
 */
record Mark(@Nullable Instant newest, @Nullable Instant since) {
    static final Mark NONE = new Mark(null, null);

    /** At the date's own precision: an entry of the mark's day may be newer than the mark. */
    boolean covers(Entry.@Nullable Listed date) {
        return leavesOut(date)
                || (date != null && newest != null && !date.until().isAfter(newest));
    }

    boolean leavesOut(Entry.@Nullable Listed date) {
        return date != null && since != null && !date.until().isAfter(since);
    }

    /** A mark never moves back, and never past {@code ceiling}. */
    Mark movedTo(@Nullable Instant seen, Instant ceiling) {
        if (seen == null) return this;
        Instant reached = seen.isAfter(ceiling) ? ceiling : seen;
        return newest != null && newest.isAfter(reached) ? this : new Mark(reached, since);
    }
}
