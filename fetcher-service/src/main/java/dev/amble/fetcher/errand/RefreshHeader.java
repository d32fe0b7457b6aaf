package dev.amble.fetcher.errand;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.url.WebUrl;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Headers;

/** The Refresh header (HTML, "shared declarative refresh steps"), where a site uses it in place of a redirect. */
final class RefreshHeader {
    private static final Pattern VALUE =
            Pattern.compile("(?is)(\\d{0,6}+)(?:\\.[\\d.]*+)?+(?:[\\s;,]++(?:url\\s*+=\\s*+)?+['\"]?+(.*+))?");
    private static final int AT_ONCE = 1;

    /** A page that is shown for longer, or has more to say, is content. Its refresh is a slide show or a time-out. */
    private static final int LONGEST_NOTICE_SECONDS = 15;

    private static final int LARGEST_NOTICE = 4096;

    private RefreshHeader() {}

    static Optional<WebUrl> target(WebUrl page, Headers headers, long bodySize) {
        String value = headers.get("Refresh");
        if (value == null || value.isEmpty()) return Optional.empty();
        String type = requireNonNullElse(headers.get("Content-Type"), "text/").toLowerCase(Locale.ROOT);
        Matcher parts = VALUE.matcher(value);
        if (!parts.matches() || !(type.startsWith("text/") || type.contains("html"))) return Optional.empty();
        int seconds = Integer.parseInt("0" + parts.group(1));
        boolean notice = seconds <= LONGEST_NOTICE_SECONDS && bodySize <= LARGEST_NOTICE;
        // Only a new cookie makes it worth asking for the same page again.
        boolean testsCookies = seconds <= AT_ONCE && notice && headers.get("Set-Cookie") != null;
        return page.resolve(parts.group(2) == null ? "" : unquoted(value, parts.start(2)))
                .filter(target -> target.equals(page) ? testsCookies : seconds <= AT_ONCE || notice);
    }

    private static String unquoted(String value, int start) {
        char quote = value.charAt(start - 1);
        int end = quote == '\'' || quote == '"' ? value.indexOf(quote, start) : -1;
        return value.substring(start, end < 0 ? value.length() : end);
    }
}
