package dev.amble.frontier.web.export;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.message.Document;
import dev.amble.common.store.BodyStore;
import dev.amble.common.url.UrlKey;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcConversion;
import org.netpreserve.jwarc.WarcRequest;
import org.netpreserve.jwarc.WarcRevisit;

/**
 * Captures as {@code request}, {@code response} and {@code revisit} records, and rendered pages as {@code conversion}
 * records. The first reference to each body holds it, so the file stands alone.
 */
final class FullWarcExport {
    /** A body that has been forgotten is written once more. */
    private static final int REMEMBERED_BODIES = 50_000;

    private final ExportedCaptures captures;
    private final BodyStore store;
    private final WarcSink warc;
    private final WarcExport resources;

    private final Cache<String, Written> written =
            Caffeine.newBuilder().maximumSize(REMEMBERED_BODIES).build();

    private record Written(URI id, String url, Instant date) {}

    /** {@code resources} writes to the same sink. */
    FullWarcExport(ExportedCaptures captures, BodyStore store, WarcSink warc, WarcExport resources) {
        this.captures = captures;
        this.store = store;
        this.warc = warc;
        this.resources = resources;
    }

    void add(ExportedCaptures.Row row) throws IOException {
        if (row.rendering() != null) {
            addRendering(row, row.rendering());
            return;
        }
        CapturedExchange exchange = captures.exchange(row);
        String sha256 = exchange.body().sha256();
        boolean hasBody = exchange.body().size() > 0;
        if (exchange.notModified() && hasBody && written.getIfPresent(sha256) == null) addStoredCopy(row, exchange);
        Optional<WarcRequest> request = exchange.requestRecord();
        if (request.isPresent()) warc.write(request.get(), null);
        Written first = hasBody && !exchange.truncated() ? written.getIfPresent(sha256) : null;
        if (first == null && !exchange.notModified()) {
            try (InputStream body = store.open(exchange.body())) {
                warc.write(exchange.responseRecord(body), indexed(row, exchange, false));
            }
            if (!exchange.truncated()) {
                written.put(sha256, new Written(exchange.recordId(), exchange.url(), exchange.date()));
            }
        } else {
            WarcRevisit.Builder revisit = exchange.revisitRecord();
            if (first != null) revisit.refersTo(first.id(), first.url(), first.date());
            warc.write(revisit.build(), indexed(row, exchange, true));
        }
    }

    /** What a 304 refers to: the capture that brought the body, or the body alone if that capture is gone. */
    private void addStoredCopy(ExportedCaptures.Row row, CapturedExchange exchange) throws IOException {
        String sha256 = exchange.body().sha256();
        Optional<ExportedCaptures.Row> original = captures.original(row, sha256);
        if (original.isPresent()) {
            add(original.get());
            return;
        }
        HttpHead head = exchange.response().asIfModified();
        URI id = resources.addResource(
                exchange.url(),
                exchange.date(),
                exchange.body(),
                head.value("Content-Type").orElse(null),
                title(row, head));
        written.put(sha256, new Written(id, exchange.url(), exchange.date()));
    }

    private void addRendering(ExportedCaptures.Row row, Document page) throws IOException {
        try (InputStream html = store.open(page.body())) {
            warc.write(
                    new WarcConversion.Builder()
                            .version(MessageVersion.WARC_1_1)
                            .recordId(row.id())
                            .setHeader(
                                    "WARC-Target-URI",
                                    UrlKey.withoutCredentials(page.url()).toString())
                            .date(row.capturedAt())
                            .setHeader(
                                    "WARC-Block-Digest",
                                    CapturedExchange.DIGEST_PREFIX + page.body().sha256())
                            .body(
                                    WarcExport.typeOf(page.contentType()),
                                    Channels.newChannel(html),
                                    page.body().size())
                            .build(),
                    null);
        }
    }

    /** Only what can be shown for its URL. The body of a POST is not kept, so nothing could ask for its answer. */
    private static WarcSink.@Nullable Indexed indexed(
            ExportedCaptures.Row row, CapturedExchange exchange, boolean revisit) {
        HttpHead request = exchange.request();
        boolean get = request == null || request.method().equals("GET");
        if (row.failed() || exchange.notModified() || !get) return null;
        HttpHead head = exchange.response();
        String type = revisit ? "warc/revisit" : baseType(head);
        return new WarcSink.Indexed(
                exchange.url(), type, head.status(), exchange.body().sha256(), title(row, head));
    }

    private static @Nullable String title(ExportedCaptures.Row row, HttpHead head) {
        return head.status() == 200 && baseType(head).contains("html") ? requireNonNullElse(row.title(), "") : null;
    }

    private static String baseType(HttpHead head) {
        return head.value("Content-Type").orElse("unk").split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }
}
