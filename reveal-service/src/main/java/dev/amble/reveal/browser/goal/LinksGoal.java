package dev.amble.reveal.browser.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import dev.amble.reveal.page.PageReader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the links that only appear, or only lead somewhere, when a page's controls are pressed. */
final class LinksGoal {
    private static final int MOST_ROUNDS = 200;
    private static final int FRUITLESS_ROWS_TO_STOP = 4;

    private final Set<WebUrl> known = new LinkedHashSet<>();
    private final Set<WebUrl> revealed = new LinkedHashSet<>();
    private final RenderOrder order;
    private final Tab tab;
    private final FeedLoader feed;
    private int fruitlessRows;

    LinksGoal(RenderOrder order, Tab tab) {
        this.order = order;
        this.tab = tab;
        this.feed = new FeedLoader(tab, Recipe.ScrollDriver.SCRIPT);
    }

    /** The finding's {@code scriptLinks} says that the page had more to give when a limit ended the search. */
    Outcome run() {
        var rule = new ScrollStopRule(Finding.MOST_LINKS, MOST_ROUNDS);
        try {
            known.addAll(links(tab.ask(PageSnapshot.class, "pictures", true)));
            tab.traffic().allow(Traffic.Navigation.FRAMES_ONLY);
            Optional<Finding.Scrolled.Stop> stop;
            do {
                // A pager's target has been noted, and pressing a row would make the feed forget it.
                if (feed.nextPage().isEmpty()) pressRows();
                feed.advance();
                tab.find(PageSnapshot.class, "pictures", false).map(this::links).ifPresent(this::add);
                stop = rule.stopReason(revealed.size(), feed.state());
            } while (stop.isEmpty());
            add(harmless(feed.nextPage().stream().toList()));
            boolean cut = stop.get() != Finding.Scrolled.Stop.FEED_ENDED;
            return read(new Finding.Page("", List.copyOf(revealed), true, null, null, null, cut, null, null));
        } catch (OverLimitException e) {
            return read(new Finding.Unusable(e.phrase()));
        }
    }

    /** With a user's session nothing is pressed whose meaning is unknown. */
    private void pressRows() {
        if (order.terms().actionRules().signedIn()) return;
        while (fruitlessRows < FRUITLESS_ROWS_TO_STOP && !tab.outOfTime() && tab.ask(Boolean.class, "findsRow")) {
            if (!tab.mayPress("controlsOfRow")) continue;
            tab.activity().forgetNavigations();
            tab.run("pressRow");
            tab.settle();
            List<WebUrl> targets = tab.activity().navigations();
            fruitlessRows = targets.isEmpty() ? fruitlessRows + 1 : 0;
            add(harmless(targets));
            tab.activity().forgetNavigations();
        }
    }

    private void add(List<WebUrl> links) {
        int before = revealed.size();
        links.stream().filter(known::add).forEach(revealed::add);
        if (revealed.size() > before) feed.progressed();
    }

    private List<WebUrl> harmless(List<WebUrl> targets) {
        var filter = new FindingFilter(tab.traffic().acting(), order.page().url());
        return targets.stream().filter(filter::keeps).toList();
    }

    private List<WebUrl> links(PageSnapshot page) {
        return Budget.within(() -> {
            Html html = Html.parse(
                    new Text(page.html(), UTF_8), page.address(order.page().url()));
            return PageReader.read(html, false, new FindingFilter(tab.traffic().acting(), html))
                    .links();
        });
    }

    private Outcome read(Finding finding) {
        return new Outcome.Read(order.page(), finding, List.of());
    }
}
