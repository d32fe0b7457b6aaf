package dev.amble.fetcher.handler;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Found;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reply;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.fetcher.asset.BrowserCache;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.capture.Recording;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.identity.Identity;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.Reasons;
import dev.amble.fetcher.wire.RequestSender;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Handles a request from the browser. Every response is passed back, except a challenge page, whose script must not
 * run.
 */
@Internal
public class BrowserRequestHandler {
    private static final Logger LOG = LoggerFactory.getLogger(BrowserRequestHandler.class);

    /** Headers that no longer apply, because the body is stored whole and decoded. */
    private static final Pattern OF_THE_WIRE = Pattern.compile(
            "(?i)connection|keep-alive|transfer-encoding|content-encoding|content-length|alt-svc|(x-)?amble-.*");

    private static final Pattern HTTP_ONLY = Pattern.compile("(?i);\\s*httponly");

    private final Identities identities;
    private final CookieJars jars;
    private final RequestSender sender;
    private final Recorder recorder;
    private final BrowserCache browserCache;
    private final Outbox outbox;
    private final RetryingWriter writes;

    public BrowserRequestHandler(
            Identities identities,
            CookieJars jars,
            RequestSender sender,
            Recorder recorder,
            BrowserCache browserCache,
            Outbox outbox,
            RetryingWriter writes) {
        this.identities = identities;
        this.jars = jars;
        this.sender = sender;
        this.recorder = recorder;
        this.browserCache = browserCache;
        this.outbox = outbox;
        this.writes = writes;
    }

    /** Returns whether the cache answered it. */
    boolean answerFromStore(Order.Browser order) {
        Optional<Reply.Answered> kept = browserCache.find(order, identities.of(order.terms()));
        kept.ifPresent(reply -> reuse(order, reply));
        return kept.isPresent();
    }

    void fly(Order.Browser order, Flight flight) {
        Identity identity = identities.of(order.terms());
        var request = Requests.of(order, identity, jars.sentWith(order, identity));
        boolean personal = request.header("Cookie") != null
                || request.header("Authorization") != null
                || Requests.getsJobHeaders(order, identity);
        send(order, flight, request).ifPresent(exchange -> {
            outbox.report(order.terms(), exchange.attempt());
            long cookieVersion = writes.complete(() -> jars.keep(order, identity, exchange.headers()));
            if (exchange.body() == null || exchange.challenged()) {
                unanswered(order, requireNonNull(exchange.trouble()));
                return;
            }
            Reply.Answered reply = answered(order, exchange, cookieVersion);
            reply(order, writes.complete(() -> {
                browserCache.keep(order, identity, reply, exchange.headers(), personal);
                return reply;
            }));
        });
    }

    void replayed(Order.Browser order, Exchange<BodyRef> exchange) {
        if (exchange.trouble() != null) {
            unanswered(order, exchange.trouble());
            return;
        }
        outbox.send(new Found.Attempted(order.terms().unit(), requireNonNull(exchange.attempt())));
        reply(order, answered(order, exchange, order.terms().cookieVersion()));
    }

    /** A request that was not started before a hand-over is forwarded to the host's new owner. */
    void turnedAway(Order.Browser order, Outcome why, Instant now) {
        if (Reasons.handedOver(why) && now.isBefore(order.deadline())) {
            outbox.send(order);
        } else {
            unanswered(order, why);
        }
    }

    /** Returns once the answer is durable. */
    private Optional<Exchange<BodyRef>> send(Order.Browser order, Flight flight, okhttp3.Request request) {
        try (Recording recording = recorder.start(order)) {
            return sender.<BodyRef>send(flight, request, recording, (status, body) -> recording.receive(body))
                    .map(exchange -> recording.keep(exchange).join());
        }
    }

    /** The body is durable already, so the browser need not wait for the capture. */
    @SuppressWarnings("FutureReturnValueIgnored") // the last stage takes the failure
    private void reuse(Order.Browser order, Reply.Answered kept) {
        Locator place = recorder.index().placeOf(kept.body()).orElse(null);
        reply(
                order,
                new Reply.Answered(kept.id(), kept.status(), kept.headers(), kept.body(), kept.cookieVersion(), place));
        recorder.reused(order, kept).whenComplete((attempt, fault) -> {
            if (fault != null) {
                LOG.warn(
                        "A replay of run {} will lack a cached answer: {}",
                        order.terms().run(),
                        fault.getMessage());
            } else if (attempt.capture() != null) {
                outbox.send(new Found.Attempted(order.terms().unit(), attempt));
            }
        });
    }

    private Reply.Answered answered(Order.Browser order, Exchange<BodyRef> exchange, long cookieVersion) {
        BodyRef body = requireNonNull(exchange.body());
        Locator place = Optional.ofNullable(exchange.attempt())
                .map(Attempt::capture)
                .flatMap(capture ->
                        capture.reused() && !capture.packed() ? recorder.index().placeOf(body) : capture.placeOfBody())
                .orElse(null);
        return new Reply.Answered(
                order.id(), exchange.status(), forBrowser(exchange.headers(), body), body, cookieVersion, place);
    }

    private void unanswered(Order.Browser order, Outcome why) {
        reply(order, new Reply.Unanswered(order.id(), Reasons.of(why), why));
    }

    private void reply(Order.Browser order, Reply reply) {
        outbox.send(Topic.REPLIES, order.replyTo(), reply);
    }

    /** The fetcher sends the cookies itself, so the browser gets only those that scripts can read. */
    private static List<Reply.Header> forBrowser(Headers headers, BodyRef body) {
        List<Reply.Header> passed = new ArrayList<>();
        for (int i = 0; i < headers.size(); i++) {
            String name = headers.name(i);
            boolean hidden = name.equalsIgnoreCase("Set-Cookie")
                    && HTTP_ONLY.matcher(headers.value(i)).find();
            if (!hidden && !OF_THE_WIRE.matcher(name).matches()) passed.add(new Reply.Header(name, headers.value(i)));
        }
        passed.add(new Reply.Header("Content-Length", Long.toString(body.size())));
        return passed;
    }
}
