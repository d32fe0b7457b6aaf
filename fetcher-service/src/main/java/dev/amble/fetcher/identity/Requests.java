package dev.amble.fetcher.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Request;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import okhttp3.Cookie;
import okhttp3.Credentials;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** Builds the HTTP request for an order. */
public final class Requests {
    /**
     * Connection-level headers. Copied from the browser, they would break the connection or ask for an unsupported
     * encoding.
     */
    private static final Pattern NOT_PASSED_ON = Pattern.compile("(?i)host|connection|keep-alive|content-length"
            + "|transfer-encoding|te|upgrade|expect|accept-encoding|proxy-.*");

    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");

    private static final String COOKIE = "Cookie";
    private static final int LONGEST_REFERER = 4096;

    private Requests() {}

    /** Builds a robots.txt request. All jobs share the result, so it carries no job's headers or cookies. */
    public static okhttp3.Request anonymous(Order order, Identity identity) {
        var headers = new Headers.Builder();
        set(headers, "User-Agent", identity.userAgent());
        set(headers, "Accept", "text/plain,*/*;q=0.8");
        if (order instanceof Order.Robots hop && hop.atHome()) set(headers, COOKIE, hop.cookie());
        return build(order.request(), headers);
    }

    /** Some sites serve robots.txt only to clients that return the cookie set by a redirect. */
    public static String cookieAfter(Order.Robots hop, Headers answer) {
        return cookieHeader(null, hop.atHome() ? SetCookies.of(hop.request().url(), answer) : List.of(), hop.cookie());
    }

    public static okhttp3.Request of(Order order, Identity identity, List<Cookie> cookies) {
        Request request = order.request();
        HttpUrl url = request.url().http();
        var headers = new Headers.Builder();
        set(headers, "Accept", accept(request.wants()));
        if (request.referer() != null) {
            set(headers, "Referer", referer(request.referer(), request));
        }
        if (request.payload() != null) {
            set(headers, "Content-Type", request.payload().contentType());
        }
        if (request.url().hasLogin()) {
            set(headers, "Authorization", Credentials.basic(url.username(), url.password(), UTF_8));
        }
        if (order instanceof Order.Browser browser) passOn(headers, browser.headers());
        String fromScripts = headers.get(COOKIE);
        headers.removeAll(COOKIE);
        set(headers, "User-Agent", identity.userAgent());
        if (getsJobHeaders(order, identity)) passOn(headers, identity.headers());
        set(headers, COOKIE, cookieHeader(fromScripts, cookies, headers.get(COOKIE)));
        if (order instanceof Order.Task task) {
            validated(task).ifPresent(known -> {
                set(headers, "If-None-Match", known.etag());
                set(headers, "If-Modified-Since", known.lastModified());
            });
        }
        return build(request, headers);
    }

    /** The cached copy to revalidate, if it is of this URL and not of a redirect's target (RFC 9110, section 13.1). */
    public static Optional<Document> validated(Order.Task task) {
        Request request = task.request();
        return Optional.ofNullable(task.known())
                .filter(known ->
                        request.method().equals("GET") && UrlKey.of(known.url()).equals(UrlKey.of(request.url())));
    }

    /** A job's headers go only to the seed's site, and never over http when the seed is https. */
    public static boolean getsJobHeaders(Order order, Identity identity) {
        WebUrl seed = order.terms().seed();
        WebUrl url = order.request().url();
        return !identity.headers().isEmpty()
                && (url.isHttps() || !seed.isHttps())
                && url.host().site().equals(seed.host().site());
    }

    private static okhttp3.Request build(Request request, Headers.Builder headers) {
        String method = request.method().toUpperCase(Locale.ROOT);
        boolean bodiless = method.equals("GET") || method.equals("HEAD");
        byte[] bytes =
                request.payload() == null ? new byte[0] : request.payload().bytes();
        return new okhttp3.Request.Builder()
                .url(request.url().http())
                .method(method, bodiless ? null : RequestBody.create(bytes))
                .headers(headers.build())
                .build();
    }

    /** Image requests do not list WebP or AVIF, because many sites would then convert the original. */
    private static String accept(Request.Wants wants) {
        return switch (wants) {
            case PAGE -> "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
            case IMAGE -> "image/jpeg,image/png,image/gif,image/*;q=0.9,*/*;q=0.8";
            case DATA, ANYTHING -> "*/*";
        };
    }

    /**
     * A browser's default, strict-origin-when-cross-origin (W3C Referrer Policy, section 8.3). But an http picture on an
     * https page is still told the origin, since hotlink checks want one.
     */
    private static @Nullable String referer(WebUrl page, Request request) {
        WebUrl target = request.url();
        if (page.isHttps() && !target.isHttps() && request.wants() != Request.Wants.IMAGE) return null;
        String origin = page.origin();
        String whole = origin + page.path() + (page.query() == null ? "" : "?" + page.query());
        return origin.equals(target.origin()) && whole.length() <= LONGEST_REFERER ? whole : origin + "/";
    }

    /** Where names collide, a script's cookie wins over the jar's, and the jar's over the job's own Cookie header. */
    private static String cookieHeader(@Nullable String fromScripts, List<Cookie> jar, @Nullable String fromJob) {
        if (fromScripts == null && jar.isEmpty() && fromJob == null) return "";
        List<String> fromJar = jar.stream()
                .map(cookie -> (cookie.name().isEmpty() ? "" : cookie.name() + "=") + cookie.value())
                .toList();
        List<String> sent = new ArrayList<>();
        for (List<String> pairs : List.of(pairs(fromScripts), fromJar, pairs(fromJob))) {
            Set<String> taken = sent.stream().map(Requests::name).collect(Collectors.toSet());
            pairs.stream().filter(pair -> !taken.contains(name(pair))).forEach(sent::add);
        }
        return String.join("; ", sent);
    }

    private static List<String> pairs(@Nullable String header) {
        return header == null || header.isBlank() ? List.of() : List.of(header.split("\\s*;\\s*"));
    }

    private static String name(String pair) {
        return pair.split("=", 2)[0];
    }

    private static void passOn(Headers.Builder headers, Map<String, String> given) {
        given.forEach((name, value) -> {
            if (TOKEN.matcher(name).matches() && !NOT_PASSED_ON.matcher(name).matches()) set(headers, name, value);
        });
    }

    /**
     * Keeps non-ASCII values as they came, but replaces control characters so that no value can start another header.
     */
    private static void set(Headers.Builder headers, String name, @Nullable String value) {
        if (value == null || value.isEmpty()) return;
        char[] text = value.toCharArray();
        for (int at = 0; at < text.length; at++) {
            if ((text[at] < ' ' && text[at] != '\t') || text[at] == 0x7F) text[at] = ' ';
        }
        headers.removeAll(name).addUnsafeNonAscii(name, new String(text));
    }
}
