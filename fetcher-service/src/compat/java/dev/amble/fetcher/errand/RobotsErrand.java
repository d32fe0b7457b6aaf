package dev.amble.fetcher.errand;

import dev.amble.fetcher.handler.RobotsRequestHandler;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Courier;

/** @deprecated the fetcher now uses {@link RobotsRequestHandler} */
@Deprecated
public final class RobotsErrand extends RobotsRequestHandler {
    public RobotsErrand(Identities identities, Courier courier, Robots robots, Outbox outbox, Time time) {
        super(identities, courier, robots, outbox, time);
    }
}
