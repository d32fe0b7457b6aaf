package dev.amble.fetcher.identity;

import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.Cookie;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/** The cookies that an answer sets (RFC 6265, section 5.2). */
final class SetCookies {
    /** Section 6.1, for name, value and attributes together. A browser allows 4096 without the attributes. */
    private static final int LONGEST_HEADER = 6 * 1024;

    private SetCookies() {}

    static List<Cookie> of(WebUrl url, Headers answer) {
        return answer.values("Set-Cookie").stream()
                .filter(header -> header.length() <= LONGEST_HEADER)
                .flatMap(header -> parsed(url.http(), header))
                .toList();
    }

    /** OkHttp would drop a cookie whose name or value goes beyond ASCII, so it is shown only the attributes. */
    private static Stream<Cookie> parsed(HttpUrl url, String header) {
        String pair = header.split(";", 2)[0];
        String[] parts = pair.split("=", 2);
        if (parts.length < 2 || parts[0].isBlank() || pair.chars().anyMatch(c -> c < ' ' && c != '\t')) {
            return Stream.empty();
        }
        return Stream.ofNullable(Cookie.parse(url, "a=b" + header.substring(pair.length())))
                .map(cookie -> cookie.newBuilder()
                        .name(bare(parts[0]))
                        .value(bare(parts[1]))
                        .build());
    }

    /** The builder refuses any kind of space at either end. */
    private static String bare(String text) {
        return text.replaceFirst("^[\\s\\p{Z}]++", "").replaceFirst("(?<![\\s\\p{Z}])[\\s\\p{Z}]++\\z", "");
    }
}
