package dev.amble.fetcher.handler;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Document;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Found;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.identity.Identity;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.RequestSender;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Handles a task from the frontier. Each accepted task ends in exactly one message. */
@Internal
public class TaskHandler {
    private final Identities identities;
    private final CookieJars jars;
    private final RequestSender sender;
    private final BodyStore store;
    private final Outbox outbox;
    private final RetryingWriter writes;
    private final TasksInProgress held = new TasksInProgress();

    public TaskHandler(
            Identities identities,
            CookieJars jars,
            RequestSender sender,
            BodyStore store,
            Outbox outbox,
            RetryingWriter writes) {
        this.identities = identities;
        this.jars = jars;
        this.sender = sender;
        this.store = store;
        this.outbox = outbox;
        this.writes = writes;
    }

    boolean take(Order.Task task) {
        return held.take(task);
    }

    void fly(Order.Task task, Flight flight, Robots robots) {
        Identity identity = identities.of(task.terms());
        List<WebUrl> sitemaps = task.reading() instanceof Reading.Page page && page.withSitemaps()
                ? robots.sitemaps(task.request().url())
                : List.of();
        var request = Requests.of(task, identity, jars.sentWith(task, identity));
        RequestSender.BodyConsumer<BodyRef> consumer =
                (status, body) -> ResponseInterpreter.keepsBody(status) ? store.put(body) : null;
        sender.send(flight, request, consumer).ifPresent(exchange -> {
            long cookieVersion = keepCookies(task, identity, exchange);
            Optional<Document> document = ResponseInterpreter.document(task, exchange);
            if (document.isEmpty()) {
                end(task, ResponseInterpreter.outcome(task, exchange), exchange.attempt(), cookieVersion);
                return;
            }
            var newest = new Order.Task(
                    held.end(task),
                    task.epoch(),
                    task.request(),
                    task.terms(),
                    task.reading(),
                    task.known(),
                    task.guess());
            var fetched =
                    new Fetched(newest, document.get(), sitemaps, requireNonNull(exchange.attempt()), cookieVersion);
            outbox.send(Topic.FETCHED, task.request().url().host().name(), fetched);
        });
    }

    void turnedAway(Order.Task task, Outcome why) {
        end(task, why, null, task.terms().cookieVersion());
    }

    private long keepCookies(Order.Task task, Identity identity, Exchange<BodyRef> exchange) {
        try {
            return writes.complete(() -> jars.keep(task, identity, exchange.headers()));
        } catch (RuntimeException e) {
            outbox.report(task.terms(), exchange.attempt()); // the task fails, but the request was made
            throw e;
        }
    }

    private void end(Order.Task task, Outcome outcome, @Nullable Attempt attempt, long cookieVersion) {
        outbox.send(new Found.Ended(task.terms().unit(), held.end(task), outcome, attempt, cookieVersion));
    }
}
