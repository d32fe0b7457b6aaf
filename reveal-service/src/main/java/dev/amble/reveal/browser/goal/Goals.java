package dev.amble.reveal.browser.goal;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.store.BodyStore;
import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Ring;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.html.RobotsMeta;
import dev.amble.reveal.read.Readers;
import dev.amble.reveal.rules.PlatformRules;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Runs a render order's goal (scroll, click or snapshot) in a tab, and holds the services that the goals need. */
public record Goals(
        Ring ring, BodyStore store, Readers readers, GalleryReader galleries, PlatformRules rules, Clock clock) {
    /** @param from when the render began, the browser's start included */
    public Outcome pursue(RenderOrder order, Tab tab, Instant from) {
        tab.load(order.page().url());
        return tab.traffic().acting().addTo(outcome(order, tab, from));
    }

    private Outcome outcome(RenderOrder order, Tab tab, Instant from) {
        if (order.goal() instanceof RenderOrder.Scroll scroll) {
            return new ScrollGoal(this, order, scroll, tab).run(from);
        }
        if (order.goal() instanceof RenderOrder.Click click) return new ClickGoal(this, order, click, tab).run(from);
        if (order.goal() instanceof RenderOrder.FindLinks) return new LinksGoal(order, tab).run();
        return snapshot(order, (RenderOrder.Snapshot) order.goal(), tab);
    }

    private Outcome snapshot(RenderOrder order, RenderOrder.Snapshot goal, Tab tab) {
        if (goal.reading() instanceof Reading.Inspect draft) return new DraftGoal(this, order, draft, tab).run();
        var feed = new FeedLoader(tab, Recipe.ScrollDriver.SCRIPT);
        while (feed.awaitEffects()) {
            if (tab.outOfTime()) throw BrowserException.hopeless("the page's requests did not end in time");
        }
        Document document = RobotsMeta.with(
                tab.ask(PageSnapshot.class, "snapshot")
                        .store(store, order.page().url()),
                order.page().robotsTag());
        return new Outcome.Read(
                document, readers.read(goal.reading(), document, tab.traffic().acting()), List.of());
    }
}
