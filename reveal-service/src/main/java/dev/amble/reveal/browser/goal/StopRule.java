package dev.amble.reveal.browser.goal;

import dev.amble.common.message.Finding.Scrolled.Stop;
import java.util.Optional;

/** The one rule by which scrolling ends, whatever the driver. */
record StopRule(int target, int roundCap) {
    /** A feed that goes on this long without a new picture has no more of them. */
    static final int BARREN_ROUNDS = 25;

    /**
     * @param barren the rounds since the last new picture
     * @param exhausted whether every way of asking the page for more has been tried
     * @param failed whether a script's request has failed since the last new picture
     */
    record State(int rounds, int barren, boolean exhausted, boolean pending, boolean failed, boolean outOfTime) {}

    Optional<Stop> judge(int inHand, State feed) {
        if (inHand >= target) return Optional.of(Stop.TARGET_MET);
        if (feed.outOfTime()) return Optional.of(Stop.ROUND_CAP);
        if (feed.pending() && feed.rounds() <= roundCap) return Optional.empty();
        if (feed.exhausted() || feed.barren() >= BARREN_ROUNDS) {
            return Optional.of(feed.failed() ? Stop.REQUEST_FAILED : Stop.FEED_ENDED);
        }
        return feed.rounds() > roundCap ? Optional.of(Stop.ROUND_CAP) : Optional.empty();
    }
}
