package dev.amble.reveal.browser.traffic;

import dev.amble.common.message.Reason;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.ActingLinks;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Sends one render's requests to the fetchers and follows redirects, each hop as a separate request. */
final class RequestRelay {
    private static final int MOST_HOPS = 10;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    /**
     * Orders cannot be cancelled, so few are in flight at once. Those still queued when the page closes are never sent.
     */
    private static final int OUT_PER_HOST = 6;

    private final UUID render = UUID.randomUUID();
    private final AtomicLong cookieVersion;
    private final Ring ring;
    private final Terms terms;
    private final ActingLinks acting;
    private final Clock clock;
    private final Executor thread;

    // Touched only on that thread.
    private final Map<Host, Window> windows = new HashMap<>();

    RequestRelay(Ring ring, Terms terms, ActingLinks acting, Clock clock, Executor thread) {
        this.cookieVersion = new AtomicLong(terms.cookieVersion());
        this.ring = ring;
        this.terms = terms;
        this.acting = acting;
        this.clock = clock;
        this.thread = thread;
    }

    /** The reply to {@code request}, which is the last of any hops. */
    record Arrival(Request request, Reply reply) {}

    void fetch(Request request, Map<String, String> headers, Consumer<Arrival> then) {
        hop(request, headers, MOST_HOPS, then);
    }

    long cookieVersion() {
        return cookieVersion.get();
    }

    static Optional<String> header(Reply.Answered answer, String name) {
        return answer.headers().stream()
                .filter(header -> header.name().equalsIgnoreCase(name))
                .map(Reply.Header::value)
                .findFirst();
    }

    private void hop(Request request, Map<String, String> headers, int hopsLeft, Consumer<Arrival> then) {
        send(request, headers, reply -> {
            if (!(reply instanceof Reply.Answered answer)) {
                then.accept(new Arrival(request, reply));
                return;
            }
            cookieVersion.accumulateAndGet(answer.cookieVersion(), Math::max);
            Optional<WebUrl> target = header(answer, "Location").flatMap(request.url()::resolve);
            if (!REDIRECTS.contains(answer.status()) || target.isEmpty()) {
                then.accept(new Arrival(request, answer));
            } else if (hopsLeft == 0) {
                var why = new Reason(Reason.Cause.REDIRECTS, "more than " + MOST_HOPS + " redirects");
                then.accept(new Arrival(request, new Reply.Unanswered(reply.id(), why)));
            } else if (!acting.maySend(request.redirectedTo(target.get(), answer.status()))) {
                var why = new Reason(Reason.Cause.SCOPE, "redirects to a link that seems to act");
                then.accept(new Arrival(request, new Reply.Unanswered(reply.id(), why)));
            } else {
                // Fetch standard, "HTTP-redirect fetch": credentials do not follow to another origin.
                Map<String, String> kept = new LinkedHashMap<>(headers);
                if (!target.get().resolve("/").equals(request.url().resolve("/"))) {
                    kept.keySet().removeAll(Set.of("authorization", "cookie"));
                }
                hop(request.redirectedTo(target.get(), answer.status()), kept, hopsLeft - 1, then);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void send(Request request, Map<String, String> headers, Consumer<Reply> then) {
        Host host = request.url().host();
        Window window = windows.computeIfAbsent(host, any -> new Window());
        window.enter(() -> {
            Duration queue = terms.pace().interval(request.tier()).multipliedBy(OUT_PER_HOST);
            Instant deadline = clock.instant().plus(TIMEOUT).plus(queue);
            ring.fetch(render, request, headers, currentTerms(), deadline)
                    .thenAccept(reply -> thread.execute(() -> {
                        then.accept(reply);
                        if (window.leave()) windows.remove(host);
                    }));
        });
    }

    private Terms currentTerms() {
        return new Terms(
                terms.run(),
                terms.unit(),
                terms.seed(),
                terms.pace(),
                terms.zone(),
                cookieVersion.get(),
                terms.loopback(),
                terms.resumedAt(),
                null,
                terms.replay());
    }

    private static final class Window {
        private final Deque<Runnable> waiting = new ArrayDeque<>();
        private int out;

        void enter(Runnable send) {
            if (out == OUT_PER_HOST) {
                waiting.add(send);
            } else {
                out++;
                send.run();
            }
        }

        /** Gives whether the window is now empty. */
        boolean leave() {
            out--;
            if (!waiting.isEmpty()) enter(waiting.remove());
            return out == 0;
        }
    }
}
