package dev.amble.reveal.browser.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.Most;
import dev.amble.reveal.limit.OverLimitException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.select.Selector;

/** Scrolls a page until the stop rule says so, and sends its candidates ahead as they appear. */
final class Scrolling {
    private final Set<WebUrl> inHand = new HashSet<>();
    private final Goals goals;
    private final RenderOrder order;
    private final Tab tab;
    private final Feed feed;
    private final StopRule rule;
    private final Reading.Gallery reading;

    Scrolling(Goals goals, RenderOrder order, RenderOrder.Scroll goal, Tab tab) {
        this.goals = goals;
        this.order = order;
        this.tab = tab;
        Recipe.Images recipe = goal.recipe();
        this.feed = new Feed(tab, recipe.scroll());
        this.rule = new StopRule(goal.target(), recipe.scrollRoundCap());
        this.reading = new Reading.Gallery(recipe.select(), recipe.minPx(), null);
    }

    Outcome run(Instant from) {
        try {
            View view = look(tab.ask(LivePage.class, "pictures", true));
            Optional<Finding.Scrolled.Stop> stop = rule.judge(inHand.size(), feed.state());
            while (stop.isEmpty()) {
                feed.advance();
                view = tab.find(LivePage.class, "pictures", false)
                        .map(this::look)
                        .orElse(view);
                stop = rule.judge(inHand.size(), feed.state());
            }
            var finding = new Finding.Scrolled(
                    stop.get(), view.gallery(), from, goals.clock().instant());
            return new Outcome.Read(
                    view.page().store(goals.store(), order.page().url()), finding, List.of());
        } catch (OverLimitException e) {
            return new Outcome.Read(order.page(), new Finding.Unusable(e.phrase()), List.of());
        } catch (Selector.SelectorParseException e) {
            var unusable = new Finding.Unusable("a CSS selector of the job is wrong: " + e.getMessage());
            return new Outcome.Read(order.page(), unusable, List.of());
        }
    }

    private View look(LivePage page) {
        var gallery = (Finding.Gallery) Budget.within(() -> {
            Html html = Html.parse(
                    new Text(page.html(), UTF_8), page.address(order.page().url()));
            return Most.checked(new FindingFilter(tab.traffic().acting(), html)
                    .apply(goals.galleries().read(html, reading)));
        });
        List<Candidate> fresh = new ArrayList<>();
        for (Candidate candidate : gallery.candidates()) {
            if (inHand.add(candidate.shown())) fresh.add(candidate);
        }
        if (!fresh.isEmpty()) {
            // Until now a script could still send the tab on to the real page.
            tab.traffic().allow(Traffic.Navigation.FRAMES_ONLY);
            goals.ring().report(new Found.Sighted(order.terms().unit(), order.ticket(), fresh));
            feed.progressed();
        }
        return new View(page, gallery);
    }

    private record View(LivePage page, Finding.Gallery gallery) {}
}
