package dev.amble.fetcher.handler;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.StoreException;
import dev.amble.fetcher.capture.Replayer;
import dev.amble.fetcher.dispatch.Threads;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Exchange;
import java.util.concurrent.Executor;
import okhttp3.Headers;

/** Handles the orders of a replay. They enter no lane, so they open no socket, wait for no turn and change no host. */
@Internal
public final class ReplayHandler {
    private final Executor threads = Threads.queued(4, "fetcher-replay");
    private final Replayer replayer;
    private final TaskHandler tasks;
    private final BrowserRequestHandler browser;
    private final Robots robots;
    private final Time time;

    public ReplayHandler(
            Replayer replayer, TaskHandler tasks, BrowserRequestHandler browser, Robots robots, Time time) {
        this.replayer = replayer;
        this.tasks = tasks;
        this.browser = browser;
        this.robots = robots;
        this.time = time;
    }

    /** Its own threads, so that a replay holds up no other run's robots.txt. */
    Executor threads() {
        return threads;
    }

    void answer(Order order) {
        Exchange<BodyRef> exchange = exchange(order);
        if (order instanceof Order.Task task) {
            tasks.replayed(task, exchange, robots);
        } else if (order instanceof Order.Browser request) {
            browser.replayed(request, exchange);
        }
    }

    private Exchange<BodyRef> exchange(Order order) {
        try {
            return replayer.answer(order).orElseGet(() -> unanswered(whyMissing(order)));
        } catch (StoreException e) {
            return unanswered(Deferrals.outage("the body store (" + e.getMessage() + ")", time.now()));
        }
    }

    private Outcome whyMissing(Order order) {
        return robots.refusalOfStoredCopy(order.request().url())
                .orElseGet(() -> Outcome.Failed.forGood(
                        Cause.NOT_CAPTURED,
                        "not captured in run " + order.terms().replay()));
    }

    private static Exchange<BodyRef> unanswered(Outcome why) {
        return new Exchange<>(0, Headers.of(), null, null, why);
    }
}
