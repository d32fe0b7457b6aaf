package dev.amble.reveal.browser.goal;

import dev.amble.common.message.Finding.Scrolled.Stop;
import java.util.Optional;

/** Decides when scrolling ends, for every kind of scroller. */
record ScrollStopRule(int target, int roundCap) {
    /** After this many rounds without a new picture, the feed counts as ended. */
    static final int MOST_ROUNDS_WITHOUT_NEW = 25;

    /**
     * @param roundsWithoutNew the rounds since the last new picture
     * @param exhausted whether every way of asking the page for more has been tried
     * @param failed whether a script's request has failed since the last new picture
     */
    record State(
            int rounds, int roundsWithoutNew, boolean exhausted, boolean pending, boolean failed, boolean outOfTime) {}

    Optional<Stop> stopReason(int collected, State feed) {
        if (collected >= target) return Optional.of(Stop.TARGET_MET);
        if (feed.outOfTime()) return Optional.of(Stop.ROUND_CAP);
        if (feed.pending() && feed.rounds() <= roundCap) return Optional.empty();
        if (feed.exhausted() || feed.roundsWithoutNew() >= MOST_ROUNDS_WITHOUT_NEW) {
            return Optional.of(feed.failed() ? Stop.REQUEST_FAILED : Stop.FEED_ENDED);
        }
        return feed.rounds() > roundCap ? Optional.of(Stop.ROUND_CAP) : Optional.empty();
    }
}
