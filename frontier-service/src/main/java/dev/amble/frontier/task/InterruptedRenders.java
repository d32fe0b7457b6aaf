package dev.amble.frontier.task;

import dev.amble.common.Internal;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import java.util.Set;

/**
 * Limits how often a render is deferred. A deferred render starts again from the top and repeats the page's uncached
 * requests, so a page that always meets a 429 or a long wait would be loaded for ever.
 */
@Internal
public final class InterruptedRenders {
    private static final int MOST_WITHOUT_PROGRESS = 6;

    /** An outage or a paused run is not counted: nothing is rendered until it is over. */
    private static final Set<Reason.Cause> COUNTED = Set.of(Reason.Cause.HOST_CLOSED, Reason.Cause.PACE);

    private InterruptedRenders() {}

    /** The step to take in place of {@code step}. {@code collected} is the unit's saved and unchanged items so far. */
    public static Step limit(Step step, Outcome outcome, long collected) {
        if (!(step instanceof Step.Again again && again.journey().render().isPresent())) return step;
        if (!(outcome instanceof Outcome.Deferred deferred
                && COUNTED.contains(deferred.why().cause()))) {
            return step;
        }
        Interruptions before = again.journey().interruptions();
        int count = before != null && before.collected() == collected ? before.count() + 1 : 1;
        if (count < MOST_WITHOUT_PROGRESS) {
            return new Step.Again(again.journey().with(new Interruptions(count, collected)), again.after());
        }
        String why = "the browser was interrupted %d times without progress, the last time to wait for %s"
                .formatted(count, deferred.why().detail());
        return new Step.GiveUp(Outcome.Failed.forGood(Reason.Cause.BROWSER, why));
    }
}
