package dev.amble.fetcher.capture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.Internal;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Capture;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.SegmentStore;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.head.StoredHeads;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import okhttp3.Headers;

/**
 * Answers requests from an earlier run's captures. A request that the run made several times gets its answers in their
 * order, and then the last one again. Errors are passed over where a later try succeeded.
 */
@Internal
public final class Replayer {
    private final CaptureQueries captures;
    private final SegmentStore segments;

    /** How many answers each replay has had. Only requests with several answers are counted. */
    private final Cache<Asked, Integer> given =
            Caffeine.newBuilder().maximumSize(50_000).build();

    private record Asked(String run, UUID key) {}

    public Replayer(CaptureQueries captures, SegmentStore segments) {
        this.captures = captures;
        this.segments = segments;
    }

    /** Empty if the request was not captured. An answer without trouble has a body, whatever its status. */
    public Optional<Exchange<BodyRef>> answer(Order order) {
        var asked = new Asked(order.terms().run(), Capture.keyOf(order.request()));
        try {
            try {
                return answer(order, asked);
            } catch (NoSuchFileException movedByCompaction) {
                return answer(order, asked);
            }
        } catch (IOException e) {
            return Optional.of(
                    failure(Cause.NOT_CAPTURED, "its capture is damaged, or no longer in the body store", 0));
        }
    }

    private Optional<Exchange<BodyRef>> answer(Order order, Asked asked) throws IOException {
        String source = requireNonNull(order.terms().replay());
        int earlier = requireNonNullElse(given.getIfPresent(asked), 0);
        List<CaptureQueries.Row> rows = captures.answers(source, asked.key(), earlier + 2);
        if (rows.isEmpty()) return Optional.empty();
        List<CaptureQueries.Row> best =
                rows.stream().filter(row -> row.rank() == rows.get(0).rank()).toList();
        CaptureQueries.Row row = best.get(Math.min(earlier, best.size() - 1));
        if (row.failed()) {
            return Optional.of(
                    row.status() >= 400
                            ? failure(Cause.STATUS, "answered " + row.status() + " in run " + source, row.status())
                            : failure(Cause.NOT_CAPTURED, "not captured whole in run " + source, 0));
        }
        CapturedExchange captured = CapturedExchange.parse(segments.read(row.head()));
        if (earlier + 1 < best.size()) given.put(asked, earlier + 1);
        BodyRef body = captured.body();
        HttpHead head =
                body.size() == 0 ? captured.response() : captured.response().asIfModified();
        var capture = new Capture(asked.key(), row.head(), body.size() == 0 ? null : body, row.packed(), false, true);
        Attempt attempt = Attempt.unsent(captured.id(), order.request(), captured.date(), row.status());
        return Optional.of(
                new Exchange<>(head.status(), StoredHeads.headersOf(head), body, attempt.with(capture), null));
    }

    /** A second try would get the same. */
    private static Exchange<BodyRef> failure(Cause cause, String detail, int status) {
        var outcome = new Outcome.Failed(new Reason(cause, detail), false, status, null);
        return new Exchange<>(status, Headers.of(), null, null, outcome);
    }
}
