package dev.amble.fetcher.errand;

import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.robots.RobotsAnswers;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Courier;

/** A request for robots.txt, or a hop of one. */
public final class RobotsErrand {
    private final Identities identities;
    private final Courier courier;
    private final Robots robots;
    private final Outbox outbox;
    private final Time time;

    public RobotsErrand(Identities identities, Courier courier, Robots robots, Outbox outbox, Time time) {
        this.identities = identities;
        this.courier = courier;
        this.robots = robots;
        this.outbox = outbox;
        this.time = time;
    }

    void fly(Order.Robots hop, Flight flight) {
        var request = Requests.anonymous(hop, identities.of(hop.terms()));
        courier.send(flight, request, RobotsAnswers::read).ifPresent(exchange -> {
            outbox.report(hop.terms(), exchange.attempt());
            robots.forward(RobotsAnswers.after(hop, exchange, time.now()), hop);
        });
    }

    void turnedAway(Order.Robots hop, Outcome why) {
        robots.forward(RobotsAnswers.troubled(hop, why), hop);
    }
}
