package dev.amble.fetcher.handler;

import dev.amble.common.message.Attempt;
import dev.amble.common.message.Capture;
import dev.amble.common.message.Document;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.fetcher.capture.CaptureIndex;
import dev.amble.fetcher.wire.Exchange;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What reveal needs to know of earlier captures, and cannot look up. See {@link Fetched}. */
record EarlierCaptures(
        @Nullable Map<String, Locator> places, @Nullable Instant firstCapturedAt) {
    private static final EarlierCaptures NONE = new EarlierCaptures(null, null);

    /** Makes no query for a page or a picture that has just arrived. */
    static EarlierCaptures of(Order.Task task, Exchange<BodyRef> exchange, CaptureIndex index) {
        Document known = task.known();
        BodyRef body = exchange.status() == 304 && known != null ? known.body() : exchange.body();
        if (body == null || exchange.trouble() != null) return NONE;
        Map<String, Locator> places = new HashMap<>();
        Consumer<BodyRef> locate = each -> index.placeOf(each).ifPresent(place -> places.put(each.sha256(), place));
        if (exchange.status() == 304 || isReplayedWithoutBody(exchange.attempt())) locate.accept(body);
        if (task.reading() instanceof Reading.StyleSheet sheet) {
            locate.accept(sheet.page().body());
        }
        if (task.reading() instanceof Reading.Inspect inspect && inspect.last()) {
            inspect.samples().stream()
                    .flatMap(sample -> Stream.ofNullable(sample.document()))
                    .map(Document::body)
                    .forEach(locate);
        }
        boolean hasDates = task.reading() instanceof Reading.Listing || task.reading() instanceof Reading.Fields;
        return new EarlierCaptures(
                places.isEmpty() ? null : places,
                hasDates ? index.firstCapturedAt(body).orElse(null) : null);
    }

    private static boolean isReplayedWithoutBody(@Nullable Attempt attempt) {
        Capture capture = attempt == null ? null : attempt.capture();
        return capture != null && !capture.packed();
    }
}
