package dev.amble.reveal.browser.goal;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import io.micrometer.core.instrument.Metrics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Clicks pictures one after another within one page load, and reports what each click opened. */
final class ClickGoal {
    private static final int MOST_MISSES = 4;

    private final Goals goals;
    private final RenderOrder order;
    private final Tab tab;
    private final FeedLoader feed;
    private final ScrollStopRule search;
    private final PictureClicker clicker;
    private final FindingFilter filter;
    private final List<WebUrl> left;
    private final int wanted;

    /** Retried after the next success: the page may have been busy, failing, or already showing that picture. */
    private final List<WebUrl> ignored = new ArrayList<>();

    private final Set<WebUrl> triedAgain = new HashSet<>();
    private int misses;
    private int picturesSeen;

    /** @param index of the first wanted picture that the page holds, or -1 */
    record Search(int index, int picturesSeen) {}

    ClickGoal(Goals goals, RenderOrder order, RenderOrder.Click goal, Tab tab) {
        this.goals = goals;
        this.order = order;
        this.tab = tab;
        this.feed = new FeedLoader(tab, goal.recipe().scroll());
        this.search = new ScrollStopRule(Integer.MAX_VALUE, goal.recipe().scrollRoundCap());
        this.clicker = new PictureClicker(tab, goals.rules());
        this.filter = new FindingFilter(tab.traffic().acting(), order.page().url());
        this.left = new ArrayList<>(goal.shown());
        this.wanted = left.size();
    }

    Outcome run(Instant from) {
        // A picture can appear before the script that handles its click has loaded.
        do {
            tab.awaitTraffic(Duration.ofSeconds(1));
            tab.settle();
        } while (tab.activity().pending() && !tab.outOfTime());
        while (!left.isEmpty() && misses < MOST_MISSES && !tab.outOfTime() && chooseNext()) {
            tab.traffic().allow(Traffic.Navigation.FRAMES_ONLY);
        }
        // Without progress, another render would only end in the same way.
        if (tab.outOfTime() && !left.isEmpty() && left.size() + ignored.size() < wanted) {
            var why = new Reason(Reason.Cause.BROWSER, "another page load, as the time for one ran out");
            return new Outcome.Deferred(goals.clock().instant(), why);
        }
        ignored.forEach(shown -> report(shown, List.of()));
        return new Outcome.Read(
                order.page(), new Finding.Clicks(from, goals.clock().instant()), List.of());
    }

    /** Clicks the next picture, or scrolls towards it. Returns false when no wanted picture is left on the page. */
    private boolean chooseNext() {
        Search found = tab.ask(Search.class, "choose", left);
        // The first picture may be anywhere in the feed. A later one that does not appear soon has been removed.
        boolean first = left.size() == wanted;
        if (found.index() >= 0 || (first && found.picturesSeen() > picturesSeen)) feed.progressed();
        picturesSeen = found.picturesSeen();
        if (found.index() >= 0) {
            click(left.remove(found.index()));
        } else if (search.stopReason(0, feed.state()).isEmpty()) {
            feed.advance();
        } else {
            return false;
        }
        return true;
    }

    private void click(WebUrl shown) {
        if (!tab.mayPress("controlsOfPicture")) {
            report(shown, List.of());
            return;
        }
        PictureClicker.Result result = clicker.open(shown);
        if (!result.sources().isEmpty()) {
            report(shown, result.sources());
            misses = 0;
            left.addAll(0, ignored);
            ignored.clear();
        } else if (tab.outOfTime()) {
            left.add(0, shown); // its response may not have come yet, so the next page load clicks it again
            return;
        } else if (result.inconclusive() && triedAgain.add(shown)) {
            misses++;
            ignored.add(shown);
        } else {
            misses++;
            report(shown, List.of());
        }
        if (!left.isEmpty()) clicker.close();
    }

    private void report(WebUrl shown, List<Source> sources) {
        Metrics.counter("amble.browser.clicks", "revealed", Boolean.toString(!sources.isEmpty()))
                .increment();
        goals.ring()
                .report(new Found.Clicked(
                        order.terms().unit(),
                        order.ticket(),
                        shown,
                        new Finding.Detail(filter.sources(sources), false)));
    }
}
