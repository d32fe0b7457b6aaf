package dev.amble.fetcher.wire;

import dev.amble.common.Internal;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.store.StoreException;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.fault.StoreFailurePolicy;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.limit.Signal;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.body.Bodies;
import dev.amble.fetcher.wire.body.Body;
import dev.amble.fetcher.wire.socket.AdmissionGate;
import io.micrometer.core.instrument.Metrics;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import okhttp3.Headers;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * Sends one request: checks the address, connects, waits for admission, reads the response and updates the host's
 * health.
 */
@Internal
public class RequestSender {
    private static final String CHALLENGE = "a challenge page, which Amble does not solve";

    private final WebClient client;
    private final Dispatcher dispatcher;
    private final Time time;
    private final long maxBodySize;
    private final String replica;
    private final StoreFailurePolicy storeFailures;

    /** Reads the body if it needs it, and returns what it kept. */
    public interface BodyConsumer<B> {
        @Nullable
        B keep(int status, InputStream body) throws IOException;
    }

    public RequestSender(
            WebClient client,
            Dispatcher dispatcher,
            Time time,
            WireSettings settings,
            String replica,
            StoreFailurePolicy storeFailures) {
        this.client = client;
        this.dispatcher = dispatcher;
        this.time = time;
        this.maxBodySize = settings.maxBodySize().toBytes();
        this.replica = replica;
        this.storeFailures = storeFailures;
    }

    /** Sends the request and ends its flight. Empty if nothing was written and the order is back in its queue. */
    public <B> Optional<Exchange<B>> send(Flight flight, Request request, BodyConsumer<B> consumer) {
        return send(flight, request, HeadListener.NONE, consumer);
    }

    public <B> Optional<Exchange<B>> send(
            Flight flight, Request request, HeadListener listener, BodyConsumer<B> consumer) {
        var gate = new AdmissionGate(dispatcher, flight);
        var transfer = new Transfer<B>(flight);
        try (Response response = client.execute(request, flight, gate, listener)) {
            transfer.read(response, consumer);
        } catch (IOException e) {
            if (gate.refused() || (flight.abandoned() && !flight.started())) {
                dispatcher.putBack(flight);
                return Optional.empty();
            }
            transfer.failed(e);
        } catch (StoreException e) {
            transfer.trouble = storeFailures.outcome(flight.order(), e, transfer.bytes(), time.now());
        }
        dispatcher.land(flight);
        return Optional.of(transfer.exchange());
    }

    private final class Transfer<B> {
        private final Flight flight;
        private int status;
        private Headers headers = Headers.of();
        private @Nullable Body body;
        private @Nullable B kept;
        private @Nullable Outcome trouble;
        private @Nullable Outcome verdictOnHost;

        Transfer(Flight flight) {
            this.flight = flight;
        }

        void read(Response response, BodyConsumer<B> consumer) throws IOException {
            status = response.code();
            headers = response.headers();
            if (refusal()) {
                // Close the host before reading the body, which may be slow.
                hear(new Signal.Refusal(
                        status, RetryAfter.of(headers, time.now()).orElse(null)));
            }
            boolean challenge;
            try (Body decoded = Bodies.of(response, flight.order(), maxBodySize)) {
                body = decoded;
                challenge = ChallengePages.isOne(response, decoded);
                if (challenge) trouble = new Outcome.Failed(new Reason(Cause.CHALLENGE, CHALLENGE), true, status, null);
                kept = consumer.keep(status, decoded);
            }
            if (refusal()) return;
            if (challenge || status == 401 || status == 403) {
                if (namedByAPage()) hear(new Signal.Failure(challenge ? "a challenge page" : "status " + status));
            } else if (status >= 500 || status == 408) {
                countFailure("status " + status);
            } else if (status < 400 && !(flight.order() instanceof Order.Robots)) {
                hear(new Signal.Success());
            }
        }

        void failed(IOException fault) {
            if (flight.abandoned()) {
                trouble = Deferrals.handedOver(time.now());
                return;
            }
            Outcome.Failed failed = NetworkFailures.of(fault, status != 0);
            trouble = failed;
            if (failed.passing() && !refusal()) countFailure(failed.why().detail());
        }

        Exchange<B> exchange() {
            boolean tried =
                    !(trouble instanceof Outcome.Failed failed && failed.why().cause() == Cause.ADDRESS);
            return new Exchange<>(
                    status, headers, kept, tried ? attempt() : null, verdictOnHost == null ? trouble : verdictOnHost);
        }

        long bytes() {
            return body == null ? 0 : body.count();
        }

        private boolean refusal() {
            return refuses(status);
        }

        /** Failures of guessed URLs and of the browser's requests do not count against the host. */
        private boolean namedByAPage() {
            return flight.order() instanceof Order.Task task && !task.guess();
        }

        private void countFailure(String what) {
            if (namedByAPage() || flight.order() instanceof Order.Robots) hear(new Signal.Failure(what));
        }

        private void hear(Signal signal) {
            verdictOnHost = dispatcher.hear(flight, signal).orElse(null);
        }

        private Attempt attempt() {
            var request = flight.order().request();
            var attempt = new Attempt(
                    UUID.randomUUID(),
                    request.url(),
                    request.tier(),
                    time.toInstant(flight.beganAt()),
                    TimeUnit.NANOSECONDS.toMillis(flight.beganAt() - flight.queuedAt()),
                    TimeUnit.NANOSECONDS.toMillis(time.nanos() - flight.beganAt()),
                    status,
                    bytes(),
                    trouble == null ? null : Reasons.of(trouble).detail(),
                    replica);
            measure(attempt);
            return attempt;
        }
    }

    private static boolean refuses(int status) {
        return status == 429 || status == 503;
    }

    private static void measure(Attempt attempt) {
        int status = attempt.status();
        String answer = refuses(status) ? "refused" : status == 0 ? "none" : Math.min(status / 100, 5) + "xx";
        String tier = attempt.tier().name().toLowerCase(Locale.ROOT);
        Metrics.timer("amble.requests", "tier", tier, "status", answer)
                .record(attempt.durationMillis(), TimeUnit.MILLISECONDS);
        Metrics.timer("amble.lane.wait", "tier", tier).record(attempt.waitMillis(), TimeUnit.MILLISECONDS);
        Metrics.counter("amble.fetched.bytes").increment((double) attempt.bytes());
    }
}
