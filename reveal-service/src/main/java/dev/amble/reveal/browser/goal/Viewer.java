package dev.amble.reveal.browser.goal;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.tab.Hand;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.rules.PlatformRules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Opens the chosen picture as a user would, sees what comes up, and closes that again. */
final class Viewer {
    /** How long a page with timers running is given to act on a click, or on the answer to what it then asked. */
    private static final Duration GRACE = Duration.ofMillis(1500);

    private static final Duration CLOSING = Duration.ofMillis(800);
    private static final Duration GLANCE = Duration.ofMillis(500);

    private final Tab tab;
    private final Hand hand;
    private final PlatformRules rules;

    /** The ways of closing that are still worth trying on this page, the one that last worked first. */
    private final List<Way> ways = new ArrayList<>(List.of(Way.values()));

    private enum Way {
        ESCAPE,
        BACKDROP,
        HISTORY
    }

    /** @param inconclusive whether the click made no request, or one that failed, so that another is worth making */
    record Result(List<Source> sources, boolean inconclusive) {}

    Viewer(Tab tab, PlatformRules rules) {
        this.tab = tab;
        this.hand = new Hand(tab);
        this.rules = rules;
    }

    Result open(WebUrl shown) {
        tab.find(Hand.Point.class, "approach").ifPresent(hand::moveTo);
        tab.traffic().allow(Traffic.Navigation.NONE);
        tab.activity().forgetTargets();
        int requests = tab.activity().requests();
        // Hovering may have laid buttons over the picture, so the place is chosen only now.
        tab.find(Hand.Point.class, "aim").ifPresentOrElse(hand::click, () -> tab.run("clickThrough"));
        Sight sight = watch();
        boolean inconclusive =
                tab.activity().requests() == requests || tab.activity().failed();
        return new Result(sight.sources(shown, tab.activity().navigations(), rules), inconclusive);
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

    /** Looks until the page has shown the same picture twice running, or has nothing more to do. */
    private Sight watch() {
        Duration lastAnswer = tab.age();
        Sight before = null;
        while (true) {
            Sight sight = tab.ask(Sight.class, "sight", tab.activity().images());
            if (tab.outOfTime()) return sight;
            if (tab.activity().pending()) {
                tab.awaitTraffic(GLANCE);
                lastAnswer = tab.age();
                continue;
            }
            Duration time = GRACE.minus(tab.age().minus(lastAnswer));
            if (time.isNegative() || !tab.activity().navigations().isEmpty()) return sight;
            if (sight.displayed() != null) {
                if (sight.settled() && sight.equals(before)) return sight;
            } else if (!tab.stirs(time)) {
                return tab.ask(Sight.class, "sight", tab.activity().images());
            }
            before = sight;
        }
    }

    /** Many viewers ignore everything while they open, so a way is tried for as long as the page is busy. */
    private boolean closeBy(Way way) {
        Duration until = tab.age().plus(CLOSING);
        do {
            switch (way) {
                case ESCAPE -> hand.escape();
                case BACKDROP -> tab.find(Hand.Point.class, "backdrop").ifPresent(hand::click);
                case HISTORY -> tab.run("goBack");
            }
            if (tab.ask(Boolean.class, "clears", CLOSING.toMillis())) return true;
        } while (tab.age().compareTo(until) < 0);
        return false;
    }
}
