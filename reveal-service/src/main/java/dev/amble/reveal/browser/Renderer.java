package dev.amble.reveal.browser;

import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.service.Outages;
import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.chromium.Browsers;
import dev.amble.reveal.browser.goal.Goals;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Traffic;
import dev.amble.reveal.limit.Budget;
import io.micrometer.core.instrument.Metrics;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** Runs a render order and reports exactly one outcome for it. */
final class Renderer {
    private static final Logger LOG = LoggerFactory.getLogger(Renderer.class);

    private final Set<Traffic> running = ConcurrentHashMap.newKeySet();
    private final Browsers browsers;
    private final Goals goals;
    private final Tab.Limits limits;

    Renderer(Browsers browsers, Goals goals, Tab.Limits limits) {
        this.browsers = browsers;
        this.goals = goals;
        this.limits = limits;
    }

    /** Throws only for an outage of Kafka or the store, after which the order is delivered again. */
    void render(RenderOrder order) {
        try (var traffic = new Traffic(order, goals.ring(), goals.store(), goals.clock())) {
            running.add(traffic);
            try {
                Outcome outcome = Budget.forRun(order.terms().run(), () -> outcomeOf(order, traffic));
                goals.ring()
                        .report(new Found.Ended(
                                order.terms().unit(), order.ticket(), outcome, null, traffic.cookieVersion()));
            } finally {
                running.remove(traffic);
            }
        }
    }

    /** Returns the running renders to the frontier, without using up a retry. */
    void handBack() {
        var why = new Reason(Reason.Cause.BROWSER, "a browser to take over");
        var later = new Outcome.Deferred(goals.clock().instant(), why);
        running.forEach(traffic -> traffic.end(BrowserException.waiting(why, later)));
    }

    private Outcome outcomeOf(RenderOrder order, Traffic traffic) {
        Instant from = goals.clock().instant();
        Outcome outcome;
        try {
            outcome = browsers.with(cdpOf(order.goal()), browser -> {
                try (Tab tab = Tab.open(browser, browsers.proxy(), traffic, limits)) {
                    return goals.pursue(order, tab, from);
                }
            });
        } catch (BrowserException e) {
            log(order).log("A render ended early: {}", e.getMessage());
            outcome = e.outcome();
        } catch (RuntimeException | StackOverflowError e) {
            if (Outages.passes(e)) throw e;
            log(order).setCause(e).log("A render failed");
            outcome = Outcome.Failed.forNow(
                    Reason.Cause.BROWSER, "the browser failed: " + e.getClass().getSimpleName());
        }
        Metrics.timer("amble.browser.renders", "goal", label(order.goal()), "outcome", label(outcome))
                .record(Duration.between(from, goals.clock().instant()));
        return outcome;
    }

    private static @Nullable String cdpOf(RenderOrder.Goal goal) {
        if (goal instanceof RenderOrder.Scroll scroll) return scroll.recipe().cdp();
        return goal instanceof RenderOrder.Click click ? click.recipe().cdp() : null;
    }

    private static LoggingEventBuilder log(RenderOrder order) {
        return LOG.atWarn()
                .addKeyValue("run", order.terms().run())
                .addKeyValue("host", order.page().url().host());
    }

    private static String label(Object kind) {
        return kind.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
