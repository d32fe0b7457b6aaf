package dev.amble.fetcher.capture;

import dev.amble.common.Internal;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.capture.SegmentWriter;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Capture;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reply;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.DownloadStore;
import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.StoreException;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.fault.StoreFailurePolicy;
import dev.amble.fetcher.time.Time;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Starts a {@link Recording} for each request, and holds what the recordings share. */
@Internal
public final class Recorder {
    /** A body that finds no room in memory is stored loose. */
    private static final int MOST_BUFFERED_BYTES = 24 << 20;

    private final BodyStore store;
    private final @Nullable SegmentWriter segments;
    private final CaptureIndex index;
    private final StoreFailurePolicy failures;
    private final Time time;
    private final Semaphore budget = new Semaphore(MOST_BUFFERED_BYTES);

    /** Without {@code segments} it stores bodies, and keeps no captures. */
    public Recorder(
            BodyStore store,
            @Nullable SegmentWriter segments,
            CaptureIndex index,
            StoreFailurePolicy failures,
            Time time) {
        this.store = store;
        this.segments = segments;
        this.index = index;
        this.failures = failures;
        this.time = time;
    }

    /** For the released constructors of the handlers. */
    public static Recorder withoutCaptures(BodyStore store) {
        return new Recorder(
                store, null, CaptureIndex.NONE, new StoreFailurePolicy((fault, bytes) -> {}), Time.system());
    }

    public CaptureIndex index() {
        return index;
    }

    public @Nullable DownloadStore downloads() {
        return segments != null && store instanceof PrunableStore loose ? loose.downloads() : null;
    }

    public Recording start(Order order) {
        // robots.txt must be read whatever else is in memory.
        Semaphore room = order instanceof Order.Robots ? new Semaphore(Integer.MAX_VALUE) : budget;
        return new Recording(this, order, store, index.packing(), new BodyBuffer(room));
    }

    /** Captures an answer from the browser's cache, which a replay of the run will need as much as any other. */
    public CompletableFuture<Attempt> reused(Order.Browser order, Reply.Answered answer) {
        WebUrl url = order.request().url();
        var head = new HttpHead(
                "HTTP/1.1 " + answer.status() + " ",
                answer.headers().stream()
                        .map(header -> HttpHead.Field.ofText(header.name(), header.value()))
                        .toList());
        Attempt attempt = Attempt.unsent(UUID.randomUUID(), order.request(), time.now(), answer.status());
        var exchange = new CapturedExchange(
                attempt.id(),
                UrlKey.withoutCredentials(url).toString(),
                attempt.startedAt().truncatedTo(ChronoUnit.MILLIS),
                null,
                CapturedHeads.ofResponse(url, head, answer.body(), null),
                answer.body(),
                false);
        return append(order, attempt, exchange, SegmentEntry.withoutBody(exchange), false);
    }

    /** Gives the attempt with its capture, once that is durable. */
    CompletableFuture<Attempt> append(
            Order order, Attempt attempt, CapturedExchange exchange, SegmentEntry entry, boolean failed) {
        if (segments == null) return CompletableFuture.completedFuture(attempt);
        UUID key = Capture.keyOf(order.request());
        BodyRef body = exchange.body().size() == 0 ? null : exchange.body();
        boolean packed = entry.body().isPresent();
        boolean reused = exchange.request() == null;
        return segments.append(entry)
                .thenApply(head -> attempt.with(new Capture(key, head, body, packed, failed, reused)));
    }

    Outcome notStored(Order order, StoreException fault, long bytes) {
        return failures.outcome(order, fault, bytes, time.now());
    }
}
