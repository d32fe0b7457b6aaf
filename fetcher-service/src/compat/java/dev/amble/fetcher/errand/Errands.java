package dev.amble.fetcher.errand;

import dev.amble.fetcher.dispatch.Crew;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.handler.OrderRouter;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.time.Time;
import java.util.concurrent.Executor;

/** @deprecated the fetcher now uses {@link OrderRouter} */
@Deprecated
public final class Errands extends OrderRouter implements Crew {
    public Errands(
            TaskErrand tasks,
            BrowserErrand browser,
            RobotsErrand robotsRequests,
            Robots robots,
            Dispatcher dispatcher,
            Executor storeThreads,
            Time time) {
        super(tasks, browser, robotsRequests, null, robots, dispatcher, storeThreads, time);
    }
}
