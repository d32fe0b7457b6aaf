package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.message.Entry;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a job has collected a seed.
 *
 * @param newest everything listed strictly before this has been collected
 * @param since entries before this were left out on purpose, and stay so
 */
@Internal
public record Mark(@Nullable Instant newest, @Nullable Instant since) {
    public static final Mark NONE = new Mark(null, null);

    /** At the date's own precision: an entry of the mark's day may be newer than the mark. */
    boolean covers(Entry.@Nullable Listed date) {
        return leavesOut(date)
                || (date != null && newest != null && !date.until().isAfter(newest));
    }

    boolean leavesOut(Entry.@Nullable Listed date) {
        return date != null && since != null && !date.until().isAfter(since);
    }

    /** The mark that a run with this {@code --since} starts from. Reaching further back than the last run voids its mark. */
    Mark from(@Nullable Instant wanted) {
        if (wanted == null) return this;
        return new Mark(since != null && wanted.isBefore(since) ? null : newest, wanted);
    }

    /** A mark never moves back, and never past {@code ceiling}. */
    Mark movedTo(@Nullable Instant seen, Instant ceiling) {
        if (seen == null) return this;
        Instant reached = seen.isAfter(ceiling) ? ceiling : seen;
        return newest != null && newest.isAfter(reached) ? this : new Mark(reached, since);
    }
}
