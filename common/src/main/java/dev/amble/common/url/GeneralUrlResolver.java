package dev.amble.common.url;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Resolves any link with OkHttp's parser, corrected where it departs from the WHATWG URL standard. */
final class GeneralUrlResolver {
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*+:");

    /** OkHttp reads a port with a sign or in any script's digits, and an IPv6 address with escapes in it. */
    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[0-9a-fA-F:.]++]|[^:\\[]++)(:[0-9]*+)?");

    private static final Pattern ESCAPED_COLON = Pattern.compile("%3[aA]");

    private GeneralUrlResolver() {}

    static Optional<WebUrl> resolve(@Nullable WebUrl base, String link) {
        String clean = cleaned(link);
        Matcher named = SCHEME.matcher(clean);
        String scheme = named.lookingAt() ? named.group() : "";
        boolean https = scheme.equalsIgnoreCase("https:");
        if (scheme.isEmpty() ? base == null : !https && !scheme.equalsIgnoreCase("http:")) return Optional.empty();
        int afterSlashes = scheme.length();
        while (afterSlashes < clean.length() && "/\\".indexOf(clean.charAt(afterSlashes)) >= 0) {
            afterSlashes++;
        }
        boolean namesHost =
                base == null || afterSlashes - scheme.length() >= 2 || (!scheme.isEmpty() && https != base.isHttps());
        if (namesHost && !isWellFormed(clean, afterSlashes)) return Optional.empty();
        return Optional.ofNullable(
                        base == null ? HttpUrl.parse(clean) : base.http().resolve(clean))
                .filter(url -> !namesHost || isHost(url.host()))
                .map(WebUrl::new);
    }

    /** Without the fragment. 2130706433 and 0x7f.1 become 127.0.0.1, so that they share its rate limit. */
    static String text(HttpUrl url) {
        String host = HostParser.host(url.host());
        HttpUrl canonical = url;
        if (host != null && !host.equals(url.host())) {
            canonical = url.newBuilder().host(host).build();
        }
        String text = canonical.toString();
        int fragment = text.indexOf('#');
        return fragment < 0 ? text : text.substring(0, fragment);
    }

    /** OkHttp makes Punycode of names with punctuation, and then cannot read it back. */
    private static boolean isHost(String name) {
        return HostParser.host(name) != null && (!name.contains("xn--") || HttpUrl.parse("http://" + name) != null);
    }

    private static boolean isWellFormed(String link, int authorityStart) {
        int end = authorityStart;
        while (end < link.length() && "/\\?#".indexOf(link.charAt(end)) < 0) {
            end++;
        }
        String hostAndPort = link.substring(Math.max(authorityStart, link.lastIndexOf('@', end - 1) + 1), end);
        return hostAndPort.length() <= HostParser.LONGEST_AS_WRITTEN
                && HOST_AND_PORT.matcher(hostAndPort).matches()
                && !ESCAPED_COLON.matcher(hostAndPort).find();
    }

    /** "Basic URL parser", steps 1 to 3. OkHttp would drop a form feed too, and make half a surrogate pair a "?". */
    private static String cleaned(String link) {
        var clean = new StringBuilder();
        link.trim().codePoints().forEach(c -> {
            if (c == '\f') {
                clean.append("%0C");
            } else if (c != '\t' && c != '\n' && c != '\r') {
                clean.appendCodePoint(Escapes.scalar(c));
            }
        });
        return clean.toString();
    }
}
