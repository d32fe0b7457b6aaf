package dev.amble.reveal.browser.traffic;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyStore;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.ActingLinks;
import dev.amble.reveal.browser.cdp.Daemons;
import dev.amble.reveal.browser.cdp.Session;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Handles every request of one tab, on a single thread of its own. */
public final class Traffic implements AutoCloseable {
    private static final int MOST_OPEN = 500;
    private static final int MOST_SCRIPT_REDIRECTS = 5;

    private final ExecutorService worker = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Daemons.named("browser-traffic"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final CompletableFuture<Boolean> ending = new CompletableFuture<>();
    private final Activity activity = new Activity();
    private final Document page;
    private final BodyStore store;
    private final RequestRelay relay;
    private final ActingLinks acting;
    private final @Nullable ScriptRequests ofDraft;
    private volatile Navigation navigation = Navigation.FREE;

    // Touched only by the worker.
    private final Map<WebUrl, Reply.Answered> redirected = new HashMap<>();
    private int pagesLoaded;
    private int open;

    /** Which documents the tab may load. Blocked navigations are recorded in its {@link Activity}. */
    public enum Navigation {
        FREE,
        FRAMES_ONLY,
        NONE
    }

    public Traffic(RenderOrder order, Ring ring, BodyStore store, Clock clock) {
        this.page = order.page();
        this.store = store;
        store.hint(page.body().sha256(), order.place());
        this.acting = ActingLinks.of(order.terms());
        this.ofDraft =
                order.goal() instanceof RenderOrder.Snapshot goal && goal.reading() instanceof Reading.Inspect draft
                        ? new ScriptRequests(draft, page.url())
                        : null;
        this.relay = new RequestRelay(ring, order.terms(), acting, clock, this::execute);
    }

    /** Takes a {@code Fetch.requestPaused} of the tab whose top frame is {@code top}. */
    public void intercept(Session session, JsonNode event, String top) {
        execute(() -> PausedRequest.of(session, event)
                .ifPresentOrElse(
                        request -> route(request, request.frame().equals(top)),
                        () -> PausedRequest.refuse(
                                session, event.path("requestId").asString(), "Aborted")));
    }

    public void allow(Navigation allowed) {
        navigation = allowed;
    }

    public Activity activity() {
        return activity;
    }

    /** Checks this tab's requests, clicks and links for actions, and records those skipped. */
    @Internal
    public ActingLinks acting() {
        return acting;
    }

    /** Only a draft's render has these. */
    @Internal
    public ScriptRequests scriptRequests() {
        return requireNonNull(ofDraft);
    }

    public long cookieVersion() {
        return relay.cookieVersion();
    }

    /** The same as {@code awaited}, but it fails as soon as the render cannot go on. */
    @SuppressWarnings("unchecked") // ending only completes exceptionally
    public <T> CompletableFuture<T> unlessEnded(CompletableFuture<T> awaited) {
        return (CompletableFuture<T>) CompletableFuture.anyOf(ending, awaited);
    }

    /** The first cause is the one that counts. No request goes out afterwards. */
    public void end(RuntimeException cause) {
        ending.completeExceptionally(cause);
    }

    @Override
    public void close() {
        ending.cancel(false);
        worker.shutdown();
    }

    private void execute(Runnable work) {
        worker.execute(() -> {
            try {
                if (!ending.isDone()) work.run();
            } catch (RuntimeException e) {
                end(e);
            }
        });
    }

    private void route(PausedRequest request, boolean inTopFrame) {
        RequestKind kind = RequestKind.of(request);
        Reply.Answered arrived = redirected.remove(request.url());
        if (arrived != null) {
            deliver(request, arrived);
        } else if (kind == RequestKind.IMAGE) {
            activity.askedFor(request.url());
            PlaceholderImage.answer(request);
        } else if (kind == RequestKind.BLOCKED || open >= MOST_OPEN) {
            request.refuse();
        } else if (kind == RequestKind.DOCUMENT) {
            navigate(request, inTopFrame);
        } else {
            relay(request, kind);
        }
    }

    private void navigate(PausedRequest request, boolean top) {
        boolean get = request.method().equals("GET");
        if (top && pagesLoaded == 0) {
            // Chrome may try https first, and falls back when that fails.
            if (request.url().http().isHttps() == page.url().http().isHttps()) serveStoredPage(request);
            else request.fail();
        } else if (get
                && (top
                        ? navigation == Navigation.FREE && pagesLoaded++ <= MOST_SCRIPT_REDIRECTS
                        : navigation != Navigation.NONE)) {
            relay(request, RequestKind.DOCUMENT);
        } else {
            if (get) activity.heldBack(request.url());
            request.refuse();
        }
    }

    private void serveStoredPage(PausedRequest request) {
        pagesLoaded++;
        StoredBodySender.page(request, page, store);
    }

    private void relay(PausedRequest paused, RequestKind kind) {
        Request request = kind.request(paused);
        if (!acting.maySend(request) || (ofDraft != null && !ofDraft.admits(paused, kind))) {
            paused.refuse();
            return;
        }
        boolean awaited = activity.started(request);
        open++;
        relay.fetch(request, paused.headersToPassOn(), arrival -> {
            open--;
            if (ofDraft != null) ofDraft.answered(request, kind, arrival);
            Reply reply = arrival.reply();
            if (reply instanceof Reply.Answered answer) {
                pass(paused, arrival.request(), answer);
            } else if (reply instanceof Reply.Unanswered refusal) {
                boolean ownSite = arrival.request()
                        .url()
                        .host()
                        .site()
                        .equals(page.url().host().site());
                ReplyFailures.ending(refusal, ownSite).ifPresent(this::end);
                if (kind == RequestKind.DOCUMENT) paused.refuse();
                else paused.fail();
            }
            boolean ofScript = kind == RequestKind.DATA || paused.type().equals("Script");
            if (awaited) activity.ended(ofScript && ReplyFailures.isFailure(reply));
        });
    }

    /**
     * After redirects the browser is sent to the last address, where the answer is waiting: relative links and the
     * same-origin policy depend on where a body came from.
     */
    private void pass(PausedRequest paused, Request last, Reply.Answered answer) {
        if (RequestRelay.header(answer, "Content-Type").orElse("").startsWith("image/")) activity.askedFor(last.url());
        if (last.url().equals(paused.url())) {
            deliver(paused, answer);
            return;
        }
        if (redirected.size() >= MOST_OPEN) redirected.clear();
        redirected.put(last.url(), answer);
        paused.answer(
                last.method().equals(paused.method()) ? 307 : 303,
                List.of(
                        new Reply.Header("Location", last.url().toString()),
                        new Reply.Header(
                                "Access-Control-Allow-Origin", paused.headers().getOrDefault("origin", "*")),
                        new Reply.Header("Access-Control-Allow-Credentials", "true")),
                new byte[0]);
    }

    private void deliver(PausedRequest paused, Reply.Answered answer) {
        StoredBodySender.answer(paused, answer, store);
    }
}
