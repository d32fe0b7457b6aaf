package dev.amble.reveal.browser.goal;

import dev.amble.common.job.Recipe;
import dev.amble.reveal.browser.tab.Hand;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Brings more of a page into being, one small move at a time, so that the caller can look between any two. */
final class Feed {
    /** How long scrolling pauses for answers. Scrolling on would pass rows still empty, and make some feeds ask twice. */
    private static final Duration PAUSE = Duration.ofSeconds(15);

    /** How long a page with timers running is given to act on the last move. */
    private static final Duration GRACE = Duration.ofMillis(2500);

    private static final Duration GLANCE = Duration.ofMillis(500);
    private static final int MOST_FRUITLESS_PRESSES = 3;

    private final Tab tab;
    private final Driver driver;
    private CompletableFuture<Boolean> trafficSinceLook = CompletableFuture.completedFuture(true);
    private Duration lastMove;
    private int requestsAtLastMove;
    private int requestsWaitedFor;
    private int presses;
    private boolean nudged;
    private boolean exhausted;
    private int rounds;
    private int roundsAtProgress;

    Feed(Tab tab, Recipe.ScrollDriver driver) {
        this.tab = tab;
        this.driver = Driver.of(driver);
        this.lastMove = tab.age();
        this.requestsAtLastMove = tab.activity().requests();
    }

    StopRule.State state() {
        return new StopRule.State(
                rounds,
                rounds - roundsAtProgress,
                exhausted,
                tab.activity().pending(),
                tab.activity().failed(),
                tab.outOfTime());
    }

    /** The caller has seen something new. */
    void progressed() {
        tab.activity().progressed();
        roundsAtProgress = rounds;
        startOver();
    }

    void advance() {
        exhausted = false;
        boolean unsettled = trafficSinceLook.isDone() || tab.activity().pending();
        if (unsettled && sinceLastMove().compareTo(PAUSE) < 0) {
            tab.awaitTraffic(GLANCE);
        } else if (!scroll()) {
            coax();
        }
        trafficSinceLook = tab.activity().nextChange();
        tab.settle();
    }

    /** Waits for what the last move set off, and says whether anything more came of it. */
    boolean linger() {
        if (tab.activity().pending()) {
            tab.awaitTraffic(GLANCE);
            return true;
        }
        if (tab.activity().requests() > requestsWaitedFor) {
            requestsWaitedFor = tab.activity().requests();
            lastMove = tab.age();
        }
        Duration left = GRACE.minus(sinceLastMove());
        return !left.isNegative() && tab.stirs(left);
    }

    private boolean scroll() {
        Optional<Driver.Position> position =
                tab.find(Driver.Step.class, "nextStep").map(step -> driver.move(tab, step));
        if (position.isEmpty() || !position.get().moved()) return false;
        if (position.get().further()) startOver();
        moved(position.get().atEnd());
        return true;
    }

    /** At the end of what is loaded: a "more" button, patience, a last nudge, and then nothing is left to try. */
    private void coax() {
        if (presses == 0 && !tab.activity().pending() && pressMore()) return;
        if (linger() || pressMore()) return;
        if (nudged) {
            exhausted = true;
        } else {
            nudged = true;
            tab.find(Hand.Point.class, "nudge").ifPresent(at -> new Hand(tab).wheel(at, 0, 120));
            lastMove = tab.age();
        }
    }

    private boolean pressMore() {
        if (presses == MOST_FRUITLESS_PRESSES || !findsMore()) return false;
        tab.traffic().allow(Traffic.Navigation.FRAMES_ONLY); // the button may be a plain link after all
        tab.run("pressMore");
        presses++;
        moved(true);
        return true;
    }

    /** A button that acts is passed over for good, and the next likeliest is looked at. */
    private boolean findsMore() {
        while (!tab.outOfTime() && tab.ask(Boolean.class, "findsMore", presses == 0)) {
            if (tab.mayPress("controlsOfMore")) return true;
            tab.run("shunMore");
        }
        return false;
    }

    /** A round ends with a move that reaches the end of what is loaded, or that follows a request. */
    private void moved(boolean atEnd) {
        int requests = tab.activity().requests();
        if (atEnd || requests > requestsAtLastMove) rounds++;
        requestsAtLastMove = requests;
        lastMove = tab.age();
    }

    private void startOver() {
        presses = 0;
        nudged = false;
        exhausted = false;
        lastMove = tab.age();
    }

    private Duration sinceLastMove() {
        return tab.age().minus(lastMove);
    }
}
