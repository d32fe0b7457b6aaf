package dev.amble.fetcher.errand;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reply;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.fetcher.asset.Assets;
import dev.amble.fetcher.fault.PendingWrites;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.identity.Identity;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.wire.Courier;
import dev.amble.fetcher.wire.Reasons;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;

/** A request of the browser. Any answer goes back as it is, but for a challenge, whose script must not run. */
public final class BrowserErrand {
    /** The body is stored whole and decoded. */
    private static final Pattern OF_THE_WIRE = Pattern.compile(
            "(?i)connection|keep-alive|transfer-encoding|content-encoding|content-length|alt-svc|amble-.*");

    private static final Pattern HTTP_ONLY = Pattern.compile("(?i);\\s*httponly");

    private final Identities identities;
    private final CookieJars jars;
    private final Courier courier;
    private final BodyStore store;
    private final Assets assets;
    private final Outbox outbox;
    private final PendingWrites writes;

    public BrowserErrand(
            Identities identities, CookieJars jars, Courier courier, BodyStore store, Assets assets, Outbox outbox) {
        this(identities, jars, courier, store, assets, outbox, new PendingWrites());
    }

    @Internal
    public BrowserErrand(
            Identities identities,
            CookieJars jars,
            Courier courier,
            BodyStore store,
            Assets assets,
            Outbox outbox,
            PendingWrites writes) {
        this.identities = identities;
        this.jars = jars;
        this.courier = courier;
        this.store = store;
        this.assets = assets;
        this.outbox = outbox;
        this.writes = writes;
    }

    /** Returns whether it could be answered without a request. */
    boolean answerFromStore(Order.Browser order) {
        Optional<Reply.Answered> kept = assets.find(order, identities.of(order.terms()));
        kept.ifPresent(reply -> reply(order, reply));
        return kept.isPresent();
    }

    void fly(Order.Browser order, Flight flight) {
        Identity identity = identities.of(order.terms());
        var request = Requests.of(order, identity, jars.sentWith(order, identity));
        boolean personal = request.header("Cookie") != null
                || request.header("Authorization") != null
                || Requests.getsJobHeaders(order, identity);
        courier.<BodyRef>send(flight, request, (status, body) -> store.put(body))
                .ifPresent(exchange -> {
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
                        assets.keep(order, identity, reply, exchange.headers(), personal);
                        return reply;
                    }));
                });
    }

    /** One that was never started follows its host to the new owner. */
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

    /** The jar sends the cookies, so the browser needs only those that scripts can read. */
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
