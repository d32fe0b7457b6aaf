package dev.amble.reveal.browser.goal;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.tab.UserInput;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.rules.PlatformRules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Clicks the chosen picture as a user would, observes what opens, and closes it again. */
final class PictureClicker {
    /** How long a page with running timers gets to react to a click, or to the response that the click requested. */
    private static final Duration GRACE = Duration.ofMillis(1500);

    private static final Duration CLOSING = Duration.ofMillis(800);
    private static final Duration POLL = Duration.ofMillis(500);

    private final Tab tab;
    private final UserInput input;
    private final PlatformRules rules;

    /** The ways of closing that are still worth trying on this page, the one that last worked first. */
    private final List<Way> ways = new ArrayList<>(List.of(Way.values()));

    private enum Way {
        ESCAPE,
        BACKDROP,
        HISTORY
    }

    /**
     * @param inconclusive whether the click made no request or a failed one, so that a retry is worthwhile
     */
    record Result(List<Source> sources, boolean inconclusive) {}

    PictureClicker(Tab tab, PlatformRules rules) {
        this.tab = tab;
        this.input = new UserInput(tab);
        this.rules = rules;
    }

    Result open(WebUrl shown) {
        tab.find(UserInput.Point.class, "approach").ifPresent(input::moveTo);
        tab.traffic().allow(Traffic.Navigation.NONE);
        tab.activity().forgetTargets();
        int requests = tab.activity().requests();
        // Hovering may have put buttons over the picture, so the click point is chosen afterwards.
        tab.find(UserInput.Point.class, "aim").ifPresentOrElse(input::click, () -> tab.run("clickThrough"));
        ClickResult observed = watch();
        boolean inconclusive =
                tab.activity().requests() == requests || tab.activity().failed();
        return new Result(observed.sources(shown, tab.activity().navigations(), rules), inconclusive);
    }

    /** Where no way works, the next picture is clicked through the overlay. */
    void close() {
        if (!tab.ask(Boolean.class, "obscured")) return;
        for (Way way : List.copyOf(ways)) {
            boolean closed = closeBy(way);
            ways.remove(way);
            if (closed) {
                ways.add(0, way);
                return;
            }
        }
    }

    /** Polls until the page shows the same picture twice in a row, or is idle. */
    private ClickResult watch() {
        Duration lastAnswer = tab.age();
        ClickResult before = null;
        while (true) {
            ClickResult observed =
                    tab.ask(ClickResult.class, "clickResult", tab.activity().images());
            if (tab.outOfTime()) return observed;
            if (tab.activity().pending()) {
                tab.awaitTraffic(POLL);
                lastAnswer = tab.age();
                continue;
            }
            Duration time = GRACE.minus(tab.age().minus(lastAnswer));
            if (time.isNegative() || !tab.activity().navigations().isEmpty()) return observed;
            if (observed.showsPicture()) {
                if (observed.settled() && observed.equals(before)) return observed;
            } else if (!tab.stirs(time)) {
                return tab.ask(ClickResult.class, "clickResult", tab.activity().images());
            }
            before = observed;
        }
    }

    /** Many viewers ignore input while they open, so each way is retried for as long as the page is busy. */
    private boolean closeBy(Way way) {
        Duration until = tab.age().plus(CLOSING);
        do {
            switch (way) {
                case ESCAPE -> input.escape();
                case BACKDROP -> tab.find(UserInput.Point.class, "backdrop").ifPresent(input::click);
                case HISTORY -> tab.run("goBack");
            }
            if (tab.ask(Boolean.class, "clears", CLOSING.toMillis())) return true;
        } while (tab.age().compareTo(until) < 0);
        return false;
    }
}
