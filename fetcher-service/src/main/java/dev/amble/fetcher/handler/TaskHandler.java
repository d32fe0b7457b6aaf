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
import dev.amble.common.message.Reason;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.capture.Recording;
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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Handles a task from the frontier. Each accepted task ends in exactly one message. */
@Internal
public class TaskHandler {
    private static final Logger LOG = LoggerFactory.getLogger(TaskHandler.class);

    private final Identities identities;
    private final CookieJars jars;
    private final RequestSender sender;
    private final Recorder recorder;
    private final Outbox outbox;
    private final RetryingWriter writes;
    private final TasksInProgress held = new TasksInProgress();

    public TaskHandler(
            Identities identities,
            CookieJars jars,
            RequestSender sender,
            Recorder recorder,
            Outbox outbox,
            RetryingWriter writes) {
        this.identities = identities;
        this.jars = jars;
        this.sender = sender;
        this.recorder = recorder;
        this.outbox = outbox;
        this.writes = writes;
    }

    boolean take(Order.Task task) {
        return held.take(task);
    }

    /** Returns when the answer is queued for the store. Its outcome is published once it is durable. */
    @SuppressWarnings("FutureReturnValueIgnored") // the last stage takes the failure
    void fly(Order.Task task, Flight flight, Robots robots) {
        Identity identity = identities.of(task.terms());
        List<WebUrl> sitemaps = sitemaps(task, robots);
        var request = Requests.of(task, identity, jars.sentWith(task, identity));
        try (Recording recording = recorder.start(task)) {
            var bodies = new TaskBodies(task, recording, recorder.downloads());
            sender.send(flight, bodies.withRange(request), recording, bodies).ifPresent(exchange -> {
                long cookieVersion = keepCookies(task, identity, exchange);
                EarlierCaptures earlier = writes.complete(() -> EarlierCaptures.of(task, exchange, recorder.index()));
                bodies.store(exchange)
                        .thenAccept(kept -> bodies.unfinished(kept)
                                .ifPresentOrElse(
                                        part -> end(task, part, kept.attempt(), cookieVersion),
                                        () -> publish(task, kept, sitemaps, earlier, cookieVersion)))
                        .whenComplete((published, fault) -> {
                            if (fault != null) failed(task, exchange.attempt(), fault);
                        });
            });
        }
    }

    void replayed(Order.Task task, Exchange<BodyRef> captured, Robots robots) {
        BodyRef body = ResponseInterpreter.keepsBody(captured.status()) ? captured.body() : null;
        var exchange =
                new Exchange<>(captured.status(), captured.headers(), body, captured.attempt(), captured.trouble());
        EarlierCaptures earlier = EarlierCaptures.of(task, exchange, recorder.index());
        publish(task, exchange, sitemaps(task, robots), earlier, task.terms().cookieVersion());
    }

    void turnedAway(Order.Task task, Outcome why) {
        end(task, why, null, task.terms().cookieVersion());
    }

    private static List<WebUrl> sitemaps(Order.Task task, Robots robots) {
        return task.reading() instanceof Reading.Page page && page.withSitemaps()
                ? robots.sitemaps(task.request().url())
                : List.of();
    }

    private long keepCookies(Order.Task task, Identity identity, Exchange<BodyRef> exchange) {
        try {
            return writes.complete(() -> jars.keep(task, identity, exchange.headers()));
        } catch (RuntimeException e) {
            outbox.report(task.terms(), exchange.attempt()); // the task fails, but the request was made
            throw e;
        }
    }

    private void publish(
            Order.Task task,
            Exchange<BodyRef> exchange,
            List<WebUrl> sitemaps,
            EarlierCaptures earlier,
            long cookieVersion) {
        Optional<Document> document = ResponseInterpreter.document(task, exchange);
        if (document.isEmpty()) {
            end(task, ResponseInterpreter.outcome(task, exchange), exchange.attempt(), cookieVersion);
            return;
        }
        var newest = new Order.Task(
                held.end(task), task.epoch(), task.request(), task.terms(), task.reading(), task.known(), task.guess());
        var fetched = new Fetched(
                newest,
                document.get(),
                sitemaps,
                requireNonNull(exchange.attempt()),
                cookieVersion,
                earlier.places(),
                earlier.firstCapturedAt());
        outbox.send(Topic.FETCHED, task.request().url().host().name(), fetched);
    }

    private void failed(Order.Task task, @Nullable Attempt attempt, Throwable fault) {
        LOG.atError().addKeyValue("run", task.terms().run()).setCause(fault).log("Cannot keep an answer");
        var outcome = Outcome.Failed.forNow(Reason.Cause.LOST, "the fetcher failed; its log says why");
        end(task, outcome, attempt, task.terms().cookieVersion());
    }

    private void end(Order.Task task, Outcome outcome, @Nullable Attempt attempt, long cookieVersion) {
        outbox.send(new Found.Ended(task.terms().unit(), held.end(task), outcome, attempt, cookieVersion));
    }
}
