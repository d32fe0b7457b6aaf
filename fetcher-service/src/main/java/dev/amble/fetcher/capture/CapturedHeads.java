package dev.amble.fetcher.capture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.capture.HttpHead.Field;
import dev.amble.common.message.Document;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.RefreshValue;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** Turns the heads of a request and its answer into those that are kept: without secrets, and true of the stored body. */
final class CapturedHeads {
    static final String REDACTED = "redacted";

    /** A job's headers can have any name, so only these keep their values. */
    private static final Set<String> HARMLESS = Set.of(
            "accept",
            "accept-encoding",
            "accept-language",
            "cache-control",
            "connection",
            "content-type",
            "host",
            "if-modified-since",
            "if-none-match",
            "if-range",
            "origin",
            "pragma",
            "range",
            "user-agent",
            "x-requested-with");

    /** Parts of the names of an answer's fields that may hold a credential. */
    private static final List<String> SECRET = List.of(
            "authenticat",
            "authoriz",
            "-auth",
            "token",
            "session",
            "secret",
            "csrf",
            "xsrf",
            "api-key",
            "apikey",
            "jwt");

    private CapturedHeads() {}

    static HttpHead ofRequest(Request request, Headers sent) {
        List<Field> fields = new ArrayList<>();
        for (int n = 0; n < sent.size(); n++) {
            String name = sent.name(n);
            String lower = name.toLowerCase(Locale.ROOT);
            if (lower.equals("content-length")) {
                fields.add(new Field(HttpHead.ORIGINAL + name, sent.value(n)));
            } else if (lower.equals("referer")) {
                fields.add(new Field(
                        name,
                        withoutCredentials(
                                request.url(), Field.ofText(name, sent.value(n)).value())));
            } else {
                fields.add(Field.ofText(name, HARMLESS.contains(lower) ? sent.value(n) : REDACTED));
            }
        }
        Request.Payload payload = request.payload();
        if (payload != null) {
            BodyRef body = BodyRef.of(payload.bytes(), payload.bytes().length);
            fields.add(new Field("X-Amble-Body-Digest", CapturedExchange.DIGEST_PREFIX + body.sha256()));
        }
        WebUrl url = UrlKey.withoutCredentials(request.url());
        String target = url.path() + (url.query() == null ? "" : "?" + url.query());
        return new HttpHead(request.method().toUpperCase(Locale.ROOT) + " " + target + " HTTP/1.1", fields);
    }

    /** @param known the stored copy that a 304 has confirmed */
    static HttpHead ofResponse(WebUrl url, HttpHead received, BodyRef body, @Nullable Document known) {
        List<Field> fields = new ArrayList<>();
        for (Field field : received.fields()) {
            String lower = field.name().toLowerCase(Locale.ROOT);
            switch (lower) {
                case "content-length", "content-encoding", "transfer-encoding" ->
                    fields.add(new Field(HttpHead.ORIGINAL + field.name(), field.value()));
                case "set-cookie", "set-cookie2" -> fields.add(new Field(field.name(), withoutValue(field.value())));
                case "location", "content-location" ->
                    fields.add(new Field(field.name(), withoutCredentials(url, field.value())));
                case "refresh" -> fields.add(new Field(field.name(), refreshWithoutCredentials(url, field.value())));
                default -> {
                    if (lower.startsWith("x-amble-")) continue; // a replay would trust them
                    fields.add(isSecret(lower) ? new Field(field.name(), REDACTED) : field);
                }
            }
        }
        if (received.status() != 304) fields.add(new Field("Content-Length", Long.toString(body.size())));
        if (known != null) {
            addKnown(fields, "Content-Type", known.contentType());
            if (received.value("X-Robots-Tag").isEmpty()) addKnown(fields, "X-Robots-Tag", known.robotsTag());
            if (received.value("Referrer-Policy").isEmpty()) {
                addKnown(fields, "Referrer-Policy", known.referrerPolicy());
            }
        }
        return new HttpHead(received.firstLine(), fields);
    }

    private static void addKnown(List<Field> fields, String name, @Nullable String values) {
        Stream.ofNullable(values)
                .flatMap(String::lines)
                .forEach(value -> fields.add(Field.ofText(HttpHead.KNOWN + name, value)));
    }

    private static boolean isSecret(String name) {
        for (String part : SECRET) {
            if (name.contains(part)) return true;
        }
        return false;
    }

    /** A cookie without a name is all value (RFC 6265bis, section 5.6). */
    private static String withoutValue(String cookie) {
        int end = cookie.indexOf(';') < 0 ? cookie.length() : cookie.indexOf(';');
        return cookie.substring(0, cookie.substring(0, end).indexOf('=') + 1) + cookie.substring(end);
    }

    /** A link that holds no credentials stays as it was written. */
    private static String withoutCredentials(WebUrl base, String link) {
        Optional<WebUrl> target = UrlKey.withoutCredentials(base).resolve(new String(link.getBytes(ISO_8859_1), UTF_8));
        return target.map(UrlKey::withoutCredentials)
                .filter(clean -> !clean.equals(target.orElseThrow()))
                .map(WebUrl::toString)
                .orElse(link);
    }

    private static String refreshWithoutCredentials(WebUrl base, String value) {
        String link = RefreshValue.parse(value).map(RefreshValue::link).orElse("");
        return link.isEmpty() ? value : value.replace(link, withoutCredentials(base, link));
    }
}
