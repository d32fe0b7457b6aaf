package dev.amble.fetcher.handler;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reply;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.fetcher.asset.BrowserCache;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.identity.Identity;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.wire.Reasons;
import dev.amble.fetcher.wire.RequestSender;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;

/**
 * Handles a request from the browser. Every response is passed back, except a challenge page, whose script must not
 * run.
 */
@Internal
public class BrowserRequestHandler {
    /** Headers that no longer apply, because the body is stored whole and decoded. */
    private static final Pattern OF_THE_WIRE = Pattern.compile(
            "(?i)connection|keep-alive|transfer-encoding|content-encoding|content-length|alt-svc|amble-.*");

    private static final Pattern HTTP_ONLY = Pattern.compile("(?i);\\s*httponly");

    private final Identities identities;
    private final CookieJars jars;
    private final RequestSender sender;
    private final BodyStore store;
    private final BrowserCache browserCache;
    private final Outbox outbox;
    private final RetryingWriter writes;

    public BrowserRequestHandler(
            Identities identities,
            CookieJars jars,
            RequestSender sender,
            BodyStore store,
            BrowserCache browserCache,
            Outbox outbox,
            RetryingWriter writes) {
        this.identities = identities;
        this.jars = jars;
        this.sender = sender;
        this.store = store;
        this.browserCache = browserCache;
        this.outbox = outbox;
        this.writes = writes;
    }

    /** Returns whether the cache answered it. */
    boolean answerFromStore(Order.Browser order) {
        Optional<Reply.Answered> kept = browserCache.find(order, identities.of(order.terms()));
        kept.ifPresent(reply -> reply(order, reply));
        return kept.isPresent();
    }

    void fly(Order.Browser order, Flight flight) {
        Identity identity = identities.of(order.terms());
        var request = Requests.of(order, identity, jars.sentWith(order, identity));
        boolean personal = request.header("Cookie") != null
                || request.header("Authorization") != null
                || Requests.getsJobHeaders(order, identity);
        sender.<BodyRef>send(flight, request, (status, body) -> store.put(body)).ifPresent(exchange -> {
            outbox.report(order.terms(), exchange.attempt());
            long cookieVersion = writes.complete(() -> jars.keep(order, identity, exchange.headers()));
            BodyRef body = exchange.body();
            if (body == null || exchange.challenged()) {
                unanswered(order, requireNonNull(exchange.trouble()));
                return;
            }
            var reply = new Reply.Answered(
                    order.id(), exchange.status(), forBrowser(exchange.headers(), body), body, cookieVersion);
            reply(order, writes.complete(() -> {
                browserCache.keep(order, identity, reply, exchange.headers(), personal);
                return reply;
            }));
        });
    }

    /** A request that was not started before a hand-over is forwarded to the host's new owner. */
    void turnedAway(Order.Browser order, Outcome why, Instant now) {
        if (Reasons.handedOver(why) && now.isBefore(order.deadline())) {
            outbox.send(order);
        } else {
            unanswered(order, why);
        }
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
