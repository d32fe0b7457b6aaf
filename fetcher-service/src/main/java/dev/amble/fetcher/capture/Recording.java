package dev.amble.fetcher.capture;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.PackedStore;
import dev.amble.common.store.StagedBody;
import dev.amble.common.store.StoreException;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.HeadListener;
import dev.amble.fetcher.wire.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okio.Timeout;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The capture of one request. The body is received during the flight, with {@link #receive}, {@link #readStart} or
 * {@link #skim}, and made durable after it, with {@link #keep}. So storing takes none of the host's time.
 */
@Internal
public final class Recording implements HeadListener, AutoCloseable {
    /** The body of a redirect or an error is of no use to the run, which must not wait long for it. */
    private static final long LONGEST_SKIM_MILLIS = 250;

    private static final Pattern TEXT = Pattern.compile("(?i)\\s*(text/|application/[^;]*(xml|json|script)\\s*(;|$))");

    private final Recorder recorder;
    private final Order order;
    private final BodyStore store;
    private final boolean packing;
    private final BodyBuffer buffer;
    private @Nullable Heads heads;
    private @Nullable StagedBody loose;
    private @Nullable BodyRef buffered;
    private boolean whole;
    private boolean skimmed;

    private record Heads(Headers sent, HttpHead received, Timeout ofBody) {}

    Recording(Recorder recorder, Order order, BodyStore store, boolean packing, BodyBuffer buffer) {
        this.recorder = recorder;
        this.order = order;
        this.store = store;
        this.packing = packing;
        this.buffer = buffer;
    }

    @Override
    public void onHead(okhttp3.Request sent, HttpHead received, Timeout ofBody) {
        heads = new Heads(sent.headers(), received, ofBody);
    }

    /** Reads the whole body. Nothing may name it to another service before {@link #keep} has succeeded. */
    public BodyRef receive(InputStream body) throws IOException {
        if (mayPack() && buffer.fill(body, expectedSize(), PackedStore.LARGEST_PACKED)) {
            buffered = buffer.ref(PackedStore.LARGEST_PACKED);
            whole = true;
            return buffered;
        }
        loose = store.stage(new SequenceInputStream(buffer.read(), CloseShieldInputStream.wrap(body)));
        buffer.close();
        whole = true;
        return loose.ref();
    }

    public HttpHead head() {
        return requireNonNull(heads).received();
    }

    /** For the last part of a download: its capture holds the whole file, under {@code head}. */
    public BodyRef receiveJoined(HttpHead head, IOSupplier<StagedBody> file) throws IOException {
        loose = file.get();
        whole = true;
        Heads last = requireNonNull(heads);
        heads = new Heads(
                last.sent()
                        .newBuilder()
                        .removeAll("Range")
                        .removeAll("If-Range")
                        .build(),
                head,
                last.ofBody());
        return loose.ref();
    }

    /** Reads at least the first {@code most} bytes of the body, and gives them back. */
    public InputStream readStart(InputStream body, int most) throws IOException {
        whole = buffer.fill(body, expectedSize(), most);
        skimmed = true;
        return buffer.read();
    }

    /** Reads as much of the body as comes quickly. */
    public void skim(InputStream body) {
        requireNonNull(heads).ofBody().deadline(LONGEST_SKIM_MILLIS, TimeUnit.MILLISECONDS);
        skimmed = true;
        try {
            whole = buffer.fill(body, expectedSize(), PackedStore.LARGEST_PACKED);
        } catch (IOException slowOrBroken) {
            whole = false;
        }
    }

    /**
     * Stores the body and the capture. Gives the exchange with the capture in its attempt, or, if the store fails, with
     * the outcome that this calls for. The future may be completed by the thread that writes segments.
     */
    public <B> CompletableFuture<Exchange<B>> keep(Exchange<B> exchange) {
        Attempt attempt = exchange.attempt();
        Outcome trouble = exchange.trouble();
        if (heads == null
                || attempt == null
                || (trouble != null && Reasons.of(trouble).cause() == Reason.Cause.STORE)) {
            return CompletableFuture.completedFuture(exchange);
        }
        try {
            if (loose != null) loose.commit();
        } catch (StoreException e) {
            return CompletableFuture.completedFuture(notStored(exchange, e));
        }
        CapturedExchange captured = captured(heads, attempt);
        SegmentEntry entry = loose != null || captured.notModified()
                ? SegmentEntry.withoutBody(captured)
                : SegmentEntry.packed(captured, buffer.array());
        int status = captured.response().status();
        boolean failed = trouble != null || !(whole || skimmed) || status >= 500 || status == 408 || status == 429;
        return recorder.append(order, attempt, captured, entry, failed).handle((kept, fault) -> {
            if (fault == null) {
                return new Exchange<>(exchange.status(), exchange.headers(), exchange.body(), kept, trouble);
            }
            if (fault.getCause() instanceof StoreException broken) return notStored(exchange, broken);
            throw new CompletionException(fault);
        });
    }

    public <B> Exchange<B> notStored(Exchange<B> exchange, StoreException fault) {
        Attempt attempt = requireNonNull(exchange.attempt());
        Outcome outcome = recorder.notStored(order, fault, attempt.bytes());
        return new Exchange<>(exchange.status(), exchange.headers(), null, attempt, outcome);
    }

    @Override
    public void close() {
        buffer.close();
        if (loose != null) loose.close();
    }

    private CapturedExchange captured(Heads heads, Attempt attempt) {
        WebUrl url = order.request().url();
        Document known = heads.received().status() == 304 && order instanceof Order.Task task
                ? Requests.validated(task).orElse(null)
                : null;
        BodyRef body = known != null ? known.body() : received();
        return new CapturedExchange(
                attempt.id(),
                UrlKey.withoutCredentials(url).toString(),
                attempt.startedAt().truncatedTo(ChronoUnit.MILLIS),
                CapturedHeads.ofRequest(order.request(), heads.sent()),
                CapturedHeads.ofResponse(url, heads.received(), body, known),
                body,
                !whole);
    }

    /** Of a large body that broke off, only the start that fits a segment is kept. */
    private BodyRef received() {
        if (loose != null) return loose.ref();
        return buffered != null ? buffered : buffer.ref(PackedStore.LARGEST_PACKED);
    }

    /** Pictures and files stay loose, so that deleting them frees the disk at once. */
    private boolean mayPack() {
        HttpHead head = head();
        return packing
                && order.request().wants() != Request.Wants.IMAGE
                && head.value("Content-Disposition").isEmpty()
                && TEXT.matcher(head.value("Content-Type").orElse("text/")).lookingAt();
    }

    private int expectedSize() {
        HttpHead head = head();
        if (head.value("Content-Encoding").isPresent()) return 0;
        return head.value("Content-Length")
                .filter(length -> length.length() < 10 && length.chars().allMatch(c -> c >= '0' && c <= '9'))
                .map(length -> length.isEmpty() ? 0 : Integer.parseInt(length))
                .orElse(0);
    }
}
