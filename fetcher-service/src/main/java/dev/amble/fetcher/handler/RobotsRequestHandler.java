package dev.amble.fetcher.handler;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.capture.Recording;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.robots.RobotsAnswers;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.RequestSender;

/** Handles a request for robots.txt, or one of its redirects. */
@Internal
public class RobotsRequestHandler {
    private final Identities identities;
    private final RequestSender sender;
    private final Recorder recorder;
    private final Robots robots;
    private final Outbox outbox;
    private final Time time;

    public RobotsRequestHandler(
            Identities identities, RequestSender sender, Recorder recorder, Robots robots, Outbox outbox, Time time) {
        this.identities = identities;
        this.sender = sender;
        this.recorder = recorder;
        this.robots = robots;
        this.outbox = outbox;
        this.time = time;
    }

    void fly(Order.Robots hop, Flight flight) {
        var request = Requests.anonymous(hop, identities.of(hop.terms()));
        try (Recording recording = recorder.start(hop)) {
            RequestSender.BodyConsumer<byte[]> consumer = (status, body) -> {
                if (status / 100 == 2) {
                    return RobotsAnswers.read(status, recording.readStart(body, RobotsAnswers.LARGEST));
                }
                recording.skim(body);
                return null;
            };
            sender.send(flight, request, recording, consumer).ifPresent(received -> {
                var exchange = recording.keep(received).join();
                outbox.report(hop.terms(), exchange.attempt());
                robots.forward(RobotsAnswers.after(hop, exchange, time.now()), hop);
            });
        }
    }

    void turnedAway(Order.Robots hop, Outcome why) {
        robots.forward(RobotsAnswers.troubled(hop, why), hop);
    }
}
