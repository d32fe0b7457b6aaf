package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import java.time.Instant;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What the ring knows of a unit at the moment of an event.
 *
 * @param alerted whether it has raised an alert in this transaction
 */
@Internal
public record UnitFacts(
        Plan plan, WebUrl seed, Instant now, Counts counts, List<Cursors.Cursor> queues, boolean alerted) {
    /** @param numbered items that have been given a number, those that then proved to be the run's already included */
    public record Counts(long saved, long numbered, long unchanged, long skipped, long invalid, long candidates) {
        public static Counts of(Tally tally) {
            return new Counts(
                    tally.saved,
                    tally.saved + tally.withdrawn,
                    tally.unchanged,
                    tally.skipped,
                    tally.invalid,
                    tally.candidates);
        }
    }

    /** Links of the track that are still in the backlog. */
    public long waiting(Track track) {
        return sum(track, Cursors.Cursor::waiting);
    }

    /** Tasks that came from the track and have not ended. */
    public long open(Track track) {
        return sum(track, Cursors.Cursor::open);
    }

    public long pending(Track track) {
        return waiting(track) + open(track);
    }

    public boolean limitMet() {
        return counts.saved() >= plan.limit();
    }

    private long sum(Track track, ToLongFunction<Cursors.Cursor> count) {
        long sum = 0;
        for (Cursors.Cursor queue : queues) {
            if (queue.track() == track) sum += count.applyAsLong(queue);
        }
        return sum;
    }
}
