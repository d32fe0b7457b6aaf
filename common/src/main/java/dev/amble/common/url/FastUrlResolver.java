package dev.amble.common.url;

import org.jspecify.annotations.Nullable;

/**
 * Resolves an ordinary link in one pass over its text. Anything unusual is left to {@link GeneralUrlResolver}, which
 * gives the same result for ordinary links.
 */
final class FastUrlResolver {
    private FastUrlResolver() {}

    /**
     * Takes a trimmed link. Returns canonical text, which is {@code link} itself if possible, or null for an unusual
     * link.
     */
    static @Nullable String resolve(@Nullable WebUrl base, String link) {
        int fragment = link.indexOf('#');
        String bare = fragment < 0 ? link : link.substring(0, fragment);
        if (bare.startsWith("https://") || bare.startsWith("http://")) return absolute(bare);
        if (base == null) return null;
        String page = base.toString();
        if (bare.isEmpty()) return page;
        if (bare.startsWith("//")) return absolute((base.isHttps() ? "https:" : "http:") + bare);
        return switch (bare.charAt(0)) {
            case '/' -> joined(page, base.pathStart(), bare, 0);
            case '?' -> joined(page, base.pathEnd(), bare, 0);
            default -> mayHaveScheme(bare) ? null : relative(base, bare);
        };
    }

    private static @Nullable String absolute(String link) {
        boolean https = link.charAt(4) == 's';
        int end = HostParser.endOfCanonical(link, https ? 8 : 7, https ? 443 : 80);
        if (end < 0) return null;
        if (end < link.length() && link.charAt(end) == '/') return joined(link, end, link, end);
        return joined(link.substring(0, end) + "/", end + 1, link, end);
    }

    private static @Nullable String relative(WebUrl base, String link) {
        String page = base.toString();
        int slash = page.lastIndexOf('/', base.pathEnd() - 1);
        int from = 0;
        while (link.startsWith("./", from) || link.startsWith("../", from)) {
            boolean up = link.charAt(from + 1) == '.';
            if (up && slash > base.pathStart()) slash = page.lastIndexOf('/', slash - 1);
            from += up ? 3 : 2;
        }
        return mayBeDots(link, from) ? null : joined(page, slash + 1, link, from);
    }

    /** The start of {@code head}, then the path and query that {@code link} has from {@code from} on. */
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable String joined(String head, int headLength, String link, int from) {
        int pathEnd = link.indexOf('?', from);
        if (pathEnd < 0) pathEnd = link.length();
        boolean plain = true;
        for (int at = from; at < link.length(); at++) {
            char c = link.charAt(at);
            if (at < pathEnd ? Escapes.staysInPath(c) : Escapes.staysInQuery(c)) {
                if (c == '/' && at < pathEnd && mayBeDots(link, at + 1)) return null;
            } else if (c < ' ' || c == '\\' || Character.isSurrogate(c)) {
                return null;
            } else {
                plain = false;
            }
        }
        if (plain && head == link) return link;
        var text = new StringBuilder(headLength + (link.length() - from) * (plain ? 1 : 4)).append(head, 0, headLength);
        if (plain) return text.append(from == 0 ? link : link.substring(from)).toString();
        for (int at = from; at < link.length(); at++) {
            char c = link.charAt(at);
            if (at < pathEnd ? Escapes.staysInPath(c) : Escapes.staysInQuery(c)) {
                text.append(c);
            } else {
                Escapes.appendUtf8(text, c);
            }
        }
        return text.toString();
    }

    private static boolean mayBeDots(String link, int at) {
        if (at == link.length()) return false;
        char c = link.charAt(at);
        return c == '.' || (c == '%' && link.regionMatches(true, at, "%2e", 0, 3));
    }

    private static boolean mayHaveScheme(String link) {
        for (int at = 0; at < link.length(); at++) {
            char c = link.charAt(at);
            if (c == ':') return true;
            if (c == '/' || c == '?') return false;
        }
        return false;
    }
}
