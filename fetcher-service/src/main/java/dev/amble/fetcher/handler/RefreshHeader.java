package dev.amble.fetcher.handler;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.url.RefreshValue;
import dev.amble.common.url.WebUrl;
import java.util.Locale;
import java.util.Optional;
import okhttp3.Headers;

/** The Refresh header (HTML, "shared declarative refresh steps"), where a site uses it in place of a redirect. */
final class RefreshHeader {
    private static final int AT_ONCE = 1;

    /** A page with a longer delay or a larger body is content. Its refresh is a slide show or a session time-out. */
    private static final int LONGEST_NOTICE_SECONDS = 15;

    private static final int LARGEST_NOTICE = 4096;

    private RefreshHeader() {}

    static Optional<WebUrl> target(WebUrl page, Headers headers, long bodySize) {
        String value = headers.get("Refresh");
        if (value == null || value.isEmpty()) return Optional.empty();
        String type = requireNonNullElse(headers.get("Content-Type"), "text/").toLowerCase(Locale.ROOT);
        if (!type.startsWith("text/") && !type.contains("html")) return Optional.empty();
        RefreshValue refresh = RefreshValue.parse(value).orElse(null);
        if (refresh == null) return Optional.empty();
        int seconds = refresh.seconds();
        boolean notice = seconds <= LONGEST_NOTICE_SECONDS && bodySize <= LARGEST_NOTICE;
        // Only a new cookie makes it worth asking for the same page again.
        boolean testsCookies = seconds <= AT_ONCE && notice && headers.get("Set-Cookie") != null;
        return page.resolve(requireNonNullElse(refresh.link(), ""))
                .filter(target -> target.equals(page) ? testsCookies : seconds <= AT_ONCE || notice);
    }
}
