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
import dev.amble.reveal.html.Links;
import dev.amble.reveal.limit.BodyLimits;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.select.Selector;

/** Scrolls a page until the stop rule ends it, and reports candidate pictures as they appear. */
final class ScrollGoal {
    private final Set<WebUrl> collected = new HashSet<>();
    private final Goals goals;
    private final RenderOrder order;
    private final Tab tab;
    private final FeedLoader feed;
    private final ScrollStopRule rule;
    private final Reading.Gallery reading;

    ScrollGoal(Goals goals, RenderOrder order, RenderOrder.Scroll goal, Tab tab) {
        this.goals = goals;
        this.order = order;
        this.tab = tab;
        Recipe.Images recipe = goal.recipe();
        this.feed = new FeedLoader(tab, recipe.scroll());
        this.rule = new ScrollStopRule(goal.target(), recipe.scrollRoundCap());
        this.reading = new Reading.Gallery(recipe.select(), recipe.minPx(), null, recipe.keep());
    }

    Outcome run(Instant from) {
        try {
            View view = readPictures(tab.ask(PageSnapshot.class, "pictures", true));
            Optional<Finding.Scrolled.Stop> stop = rule.stopReason(collected.size(), feed.state());
            while (stop.isEmpty()) {
                feed.advance();
                view = tab.find(PageSnapshot.class, "pictures", false)
                        .map(this::readPictures)
                        .orElse(view);
                stop = rule.stopReason(collected.size(), feed.state());
            }
            var finding = new Finding.Scrolled(
                    stop.get(),
                    withPagersTarget(view.gallery()),
                    from,
                    goals.clock().instant());
            return new Outcome.Read(
                    view.page().store(goals.store(), order.page().url()), finding, List.of());
        } catch (OverLimitException e) {
            return new Outcome.Read(order.page(), new Finding.Unusable(e.phrase()), List.of());
        } catch (Selector.SelectorParseException e) {
            var unusable = new Finding.Unusable("a CSS selector of the job is wrong: " + e.getMessage());
            return new Outcome.Read(order.page(), unusable, List.of());
        }
    }

    private View readPictures(PageSnapshot page) {
        var gallery = (Finding.Gallery) Budget.within(() -> {
            Html html = Html.parse(
                    new Text(page.html(), UTF_8), page.address(order.page().url()));
            return BodyLimits.checked(new FindingFilter(tab.traffic().acting(), html)
                    .apply(goals.galleries().read(html, reading)));
        });
        List<Candidate> fresh = new ArrayList<>();
        for (Candidate candidate : gallery.candidates()) {
            if (collected.add(candidate.shown())) fresh.add(candidate);
        }
        if (!fresh.isEmpty()) {
            // Until pictures appear, a script may still redirect to the real page.
            tab.traffic().allow(Traffic.Navigation.FRAMES_ONLY);
            goals.ring().report(new Found.Sighted(order.terms().unit(), order.ticket(), fresh));
            feed.progressed();
        }
        return new View(page, gallery);
    }

    private Finding.Gallery withPagersTarget(Finding.Gallery gallery) {
        var filter = new FindingFilter(tab.traffic().acting(), order.page().url());
        return feed.nextPage()
                .filter(next -> gallery.next() == null
                        && Links.sameSite(next, order.page().url())
                        && filter.keeps(next))
                .map(gallery::withNext)
                .orElse(gallery);
    }

    private record View(PageSnapshot page, Finding.Gallery gallery) {}
}
