package dev.amble.reveal.browser.goal;

import dev.amble.common.job.Recipe;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.tab.UserInput;
import dev.amble.reveal.browser.traffic.Traffic;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Makes a page load more content, in small steps so that the caller can read the page between them. */
final class FeedLoader {
    /**
     * How long scrolling waits for responses. Scrolling on would skip unfilled rows and make some feeds repeat requests.
     */
    private static final Duration PAUSE = Duration.ofSeconds(15);

    /** How long a page with timers running is given to act on the last move. */
    private static final Duration GRACE = Duration.ofMillis(2500);

    private static final Duration POLL = Duration.ofMillis(500);
    private static final int MOST_FRUITLESS_PRESSES = 3;

    private final Tab tab;
    private final Scroller scroller;
    private CompletableFuture<Boolean> trafficSinceLook = CompletableFuture.completedFuture(true);
    private Duration lastMove;
    private int requestsAtLastMove;
    private int requestsWaitedFor;
    private int presses;
    private boolean pressedPager;
    private boolean nudged;
    private boolean exhausted;
    private int rounds;
    private int roundsAtProgress;

    FeedLoader(Tab tab, Recipe.ScrollDriver scroller) {
        this.tab = tab;
        this.scroller = Scroller.of(scroller);
        this.lastMove = tab.age();
        this.requestsAtLastMove = tab.activity().requests();
    }

    ScrollStopRule.State state() {
        return new ScrollStopRule.State(
                rounds,
                rounds - roundsAtProgress,
                exhausted,
                tab.activity().pending(),
                tab.activity().failed(),
                tab.outOfTime());
    }

    /** Tells this loader that the caller found something new. */
    void progressed() {
        tab.activity().progressed();
        roundsAtProgress = rounds;
        startOver();
    }

    /** Where a pager's button tried to lead. The browser stays on its page, and the frontier fetches that one. */
    Optional<WebUrl> nextPage() {
        return pressedPager ? tab.activity().navigations().stream().findFirst() : Optional.empty();
    }

    void advance() {
        exhausted = false;
        boolean unsettled = trafficSinceLook.isDone() || tab.activity().pending();
        if (unsettled && sinceLastMove().compareTo(PAUSE) < 0) {
            tab.awaitTraffic(POLL);
        } else if (!scroll()) {
            tryToLoadMore();
        }
        trafficSinceLook = tab.activity().nextChange();
        tab.settle();
    }

    /** Waits for the effects of the last step, and returns whether anything more happened. */
    boolean awaitEffects() {
        if (tab.activity().pending()) {
            tab.awaitTraffic(POLL);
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
        Optional<Scroller.Position> position =
                tab.find(Scroller.Step.class, "nextStep").map(step -> scroller.move(tab, step));
        if (position.isEmpty() || !position.get().moved()) return false;
        if (position.get().further()) startOver();
        moved(position.get().atEnd());
        return true;
    }

    /** At the end of the loaded content, tries in turn: a "more" button, waiting, and one last scroll event. */
    private void tryToLoadMore() {
        if (presses == 0 && !tab.activity().pending() && pressMore()) return;
        if (awaitEffects() || pressMore()) return;
        if (nudged) {
            exhausted = true;
        } else {
            nudged = true;
            tab.find(UserInput.Point.class, "nudge").ifPresent(at -> new UserInput(tab).wheel(at, 0, 120));
            lastMove = tab.age();
        }
    }

    private boolean pressMore() {
        if (nextPage().isPresent() || presses == MOST_FRUITLESS_PRESSES || !findsMore()) return false;
        tab.traffic().allow(Traffic.Navigation.FRAMES_ONLY); // the button may be a plain link after all
        tab.activity().forgetNavigations();
        pressedPager = tab.find(Boolean.class, "pressMore").orElse(false);
        presses++;
        moved(true);
        return true;
    }

    /** Skips buttons that perform an action, and tries the next likeliest. */
    private boolean findsMore() {
        while (!tab.outOfTime() && tab.ask(Boolean.class, "findsMore", presses == 0)) {
            if (tab.mayPress("controlsOfMore")) return true;
            tab.run("skipMore");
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
