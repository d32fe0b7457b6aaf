package dev.amble.common.url;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** An absolute http or https URL as a browser would send it: resolved, escaped, and without its fragment. */
public record WebUrl(HttpUrl http) {
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\t\\n\\r]");
    private static final Pattern DOTTED_QUAD = Pattern.compile("((0|[1-9]\\d{0,2})\\.){3}(0|[1-9]\\d{0,2})");
    private static final Pattern NUMERIC = Pattern.compile("((0x[0-9a-f]++|\\d++)\\.?){1,4}");
    private static final Pattern NON_ASCII = Pattern.compile("[^\\x00-\\x7F]+");

    public WebUrl {
        if (http.encodedFragment() != null) {
            http = http.newBuilder().fragment(null).build();
        }
        // 2130706433 and 0x7f.1 are 127.0.0.1, and must share its clock.
        if (!DOTTED_QUAD.matcher(http.host()).matches()
                && NUMERIC.matcher(http.host()).matches()) {
            IPAddress address = new IPAddressString(http.host().replaceAll("\\.$", "")).getAddress();
            if (address != null) {
                http = http.newBuilder().host(address.toCanonicalString()).build();
            }
        }
    }

    /** Throws {@link IllegalArgumentException} where {@link #parse} gives nothing. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static WebUrl of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("not an http or https URL: " + text));
    }

    public static Optional<WebUrl> parse(String text) {
        return Optional.ofNullable(HttpUrl.parse(trimmed(text))).map(WebUrl::new);
    }

    public Optional<WebUrl> resolve(String link) {
        return Optional.ofNullable(http.resolve(trimmed(link))).map(WebUrl::new);
    }

    /** Resolves a link of a page in {@code charset}, which the query keeps (WHATWG URL, "query state"). */
    public Optional<WebUrl> resolve(String link, Charset charset) {
        int query = link.indexOf('?');
        if (query < 0 || charset.name().startsWith("UTF-") || !charset.canEncode()) {
            return resolve(link);
        }
        String escaped =
                NON_ASCII.matcher(link.substring(query)).replaceAll(text -> URLEncoder.encode(text.group(), charset));
        return resolve(link.substring(0, query) + escaped);
    }

    public Host host() {
        return new Host(http.host());
    }

    /** The path, still escaped. */
    public String path() {
        return http.encodedPath();
    }

    /** The last segment of the path, unescaped; empty for a folder. */
    public String fileName() {
        return http.pathSegments().get(http.pathSize() - 1);
    }

    /** The file name's extension in lower case, without the dot; empty where there is none. */
    public String extension() {
        String name = fileName();
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    @JsonValue
    @Override
    public String toString() {
        return http.toString();
    }

    /** WHATWG URL, "basic URL parser", steps 1 to 3. */
    private static String trimmed(String link) {
        return LINE_BREAKS.matcher(link.trim()).replaceAll("");
    }
}
