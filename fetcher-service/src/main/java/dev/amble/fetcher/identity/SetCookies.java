package dev.amble.fetcher.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Cookie;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/** The cookies that an answer sets (RFC 6265bis, sections 5.6 and 5.7). {@link Jar} has the rules that need the others. */
final class SetCookies {
    /** For name, value and attributes together. A browser allows 4096 without the attributes. */
    private static final int LONGEST_HEADER = 6 * 1024;

    private static final int LONGEST_ATTRIBUTE = 1024;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0A-\\x1F\\x7F]");
    private static final Pattern PATH = Pattern.compile("(?i)\\s*path\\s*=.*");

    private SetCookies() {}

    static List<Cookie> of(WebUrl url, Headers answer) {
        return answer.values("Set-Cookie").stream()
                .filter(header -> header.length() <= LONGEST_HEADER
                        && !CONTROL.matcher(header).find())
                .flatMap(header -> parsed(url.http(), header))
                .toList();
    }

    /** OkHttp would drop a cookie that has no name or goes beyond ASCII, so it is shown only the attributes. */
    private static Stream<Cookie> parsed(HttpUrl url, String header) {
        List<String> parts = List.of(header.split(";", -1));
        String pair = parts.get(0);
        String name = bare(pair.substring(0, Math.max(0, pair.indexOf('='))));
        String value = bare(afterEquals(pair));
        if (name.isEmpty() && value.isEmpty()) return Stream.empty();
        List<String> attributes = parts.stream()
                .skip(1)
                .filter(attribute -> afterEquals(attribute).strip().getBytes(UTF_8).length <= LONGEST_ATTRIBUTE)
                .toList();
        return Stream.ofNullable(Cookie.parse(url, "a=b;" + String.join(";", attributes)))
                .map(cookie -> cookie.newBuilder().name(name).value(value).build())
                .filter(cookie -> url.isHttps() || !cookie.secure())
                .filter(cookie -> fitsItsPrefix(cookie, attributes));
    }

    private static boolean fitsItsPrefix(Cookie cookie, List<String> attributes) {
        boolean named = !cookie.name().isEmpty();
        String start = (named ? cookie.name() : cookie.value()).toLowerCase(Locale.ROOT);
        if (start.startsWith("__secure-")) return named && cookie.secure();
        return !start.startsWith("__host-")
                || (named
                        && cookie.secure()
                        && cookie.hostOnly()
                        && cookie.path().equals("/")
                        && attributes.stream().anyMatch(PATH.asMatchPredicate()));
    }

    /** All of the text, if it has no such sign. */
    private static String afterEquals(String text) {
        return text.substring(text.indexOf('=') + 1);
    }

    /** The builder refuses any kind of space at either end. */
    private static String bare(String text) {
        return text.replaceFirst("^[\\s\\p{Z}]++", "").replaceFirst("(?<![\\s\\p{Z}])[\\s\\p{Z}]++\\z", "");
    }
}
