package dev.amble.fetcher.handler;

import dev.amble.common.message.Document;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.LinkHeader;
import dev.amble.common.url.WebUrl;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link Document} from response headers. Each value is limited in length, because it is sent in Kafka
 * messages.
 */
final class DocumentHeaders {
    private static final int LONGEST_VALUE = 1024;
    private static final int LONGEST_LIST = 8192;

    private DocumentHeaders() {}

    static Document of(WebUrl url, BodyRef body, Headers headers) {
        String type = bounded(headers.get("Content-Type"));
        String disposition = headers.get("Content-Disposition");
        String robotsTag = String.join("\n", headers.values("X-Robots-Tag"));
        return new Document(
                url,
                body,
                type,
                bounded(headers.get("ETag")),
                bounded(headers.get("Last-Modified")),
                robotsTag.isEmpty() ? null : robotsTag.substring(0, Math.min(robotsTag.length(), LONGEST_LIST)),
                disposition == null
                        ? null
                        : bounded(ContentDisposition.fileName(disposition, type).orElse(null)),
                bounded(headers.get("Referrer-Policy")),
                LinkHeader.next(headers.values("Link"), url).orElse(null));
    }

    /** RFC 9111, section 4.3.4: the headers of a 304 replace the stored ones, and the rest stay. */
    static Document confirmed(Document known, Headers headers) {
        Document fresh = of(known.url(), known.body(), headers);
        return new Document(
                known.url(),
                known.body(),
                known.contentType(),
                either(fresh.etag(), known.etag()),
                either(fresh.lastModified(), known.lastModified()),
                either(fresh.robotsTag(), known.robotsTag()),
                either(fresh.fileName(), known.fileName()),
                either(fresh.referrerPolicy(), known.referrerPolicy()),
                fresh.next() == null ? known.next() : fresh.next());
    }

    private static @Nullable String either(@Nullable String fresh, @Nullable String known) {
        return fresh == null ? known : fresh;
    }

    private static @Nullable String bounded(@Nullable String value) {
        return value == null || value.length() > LONGEST_VALUE ? null : value;
    }
}
