package dev.amble.fetcher.handler;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.service.Outages;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.dispatch.OrderRunner;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.time.Time;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Routes each order to its handler. The path is {@link #accept}, the robots.txt check, the host's lane, and then {@link
 * #fly}. Any step can end it with {@link #turnedAway}.
 */
@Internal
public class OrderRouter implements OrderRunner {
    private static final Logger LOG = LoggerFactory.getLogger(OrderRouter.class);

    private final TaskHandler tasks;
    private final BrowserRequestHandler browser;
    private final RobotsRequestHandler robotsRequests;
    private final @Nullable ReplayHandler replays;
    private final Robots robots;
    private final Dispatcher dispatcher;
    private final Executor storeThreads;
    private final Time time;

    /** Without {@code replays}, the orders of a replay fail. */
    public OrderRouter(
            TaskHandler tasks,
            BrowserRequestHandler browser,
            RobotsRequestHandler robotsRequests,
            @Nullable ReplayHandler replays,
            Robots robots,
            Dispatcher dispatcher,
            Executor storeThreads,
            Time time) {
        this.tasks = tasks;
        this.browser = browser;
        this.robotsRequests = robotsRequests;
        this.replays = replays;
        this.robots = robots;
        this.dispatcher = dispatcher;
        this.storeThreads = storeThreads;
        this.time = time;
    }

    /** Does no I/O, since the poll thread calls it. */
    public void accept(Order order) {
        if (order instanceof Order.Urgent urgent && urgent.deadline().isBefore(time.now())) return;
        if (order instanceof Order.Task task && !tasks.take(task)) return;
        if (order.terms().replay() != null) {
            replay(order);
        } else if (order instanceof Order.Task task) {
            guarded(task, () -> robots.check(task));
        } else if (order instanceof Order.Browser request) {
            storeThreads.execute(() -> guarded(request, () -> {
                if (!browser.answerFromStore(request)) robots.check(request);
            }));
        } else if (order instanceof Order.RobotsResult result) {
            robots.conclude(result);
        } else {
            dispatcher.offer(order);
        }
    }

    @Override
    public void fly(Flight flight) {
        Order order = flight.order();
        try {
            if (order instanceof Order.Task task) {
                tasks.fly(task, flight, robots);
            } else if (order instanceof Order.Browser request) {
                browser.fly(request, flight);
            } else if (order instanceof Order.Robots hop) {
                robotsRequests.fly(hop, flight);
            }
        } catch (RuntimeException e) {
            dispatcher.land(flight);
            turnedAway(order, explain(order, e, flight.started()));
        }
    }

    @Override
    public void turnedAway(Order order, Outcome why) {
        if (order instanceof Order.Task task) {
            tasks.turnedAway(task, why);
        } else if (order instanceof Order.Browser request) {
            browser.turnedAway(request, why, time.now());
        } else if (order instanceof Order.Robots hop) {
            robotsRequests.turnedAway(hop, why);
        }
    }

    private void replay(Order order) {
        ReplayHandler handler = replays;
        if (handler == null) {
            turnedAway(order, Outcome.Failed.forGood(Cause.NOT_CAPTURED, "this fetcher cannot read captures"));
        } else {
            handler.threads().execute(() -> guarded(order, () -> handler.answer(order)));
        }
    }

    private void guarded(Order order, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            turnedAway(order, explain(order, e, false));
        }
    }

    /** If the request was already sent ({@code asked}), an error that is not transient is not retried. */
    private Outcome explain(Order order, RuntimeException fault, boolean asked) {
        if (fault instanceof Identities.NoSuchRunException) {
            return Deferrals.runStopped(time.now().plusSeconds(5));
        }
        if (Outages.passes(fault)) return Deferrals.outage("the database", time.now());
        LOG.atError()
                .addKeyValue("run", order.terms().run())
                .addKeyValue("host", order.request().url().host())
                .setCause(fault)
                .log("Cannot make a request");
        return new Outcome.Failed(new Reason(Cause.LOST, "the fetcher failed; its log says why"), !asked, 0, null);
    }
}
