package dev.amble.common.url;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.text.Digests;
import java.util.Comparator;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The value by which two URLs count as one. It is never requested. */
public final class UrlKey {
    private static final Pattern PATH_SESSION = Pattern.compile("(?i);(jsessionid|phpsessid|sid)=[^/;]*");
    private static final Pattern SESSION = Pattern.compile("(?i)(jsessionid|phpsessid|aspsessionid\\w*|sess(ion)?_?id"
            + "|cfid|cftoken|oscsid|zenid)=.*|(sid|s)=[0-9a-f]{32}");
    private static final Pattern NOISE = Pattern.compile(SESSION.pattern() + "|(utm_\\w+|fbclid|gclid|msclkid)=.*|");
    private static final Pattern ESCAPE = Pattern.compile("%[0-9a-fA-F]{2}");

    private UrlKey() {}

    /** The URL without session ids and tracking parameters, its parameters in order of name. */
    public static String text(WebUrl url) {
        var http = url.http();
        String port = http.port() == (http.isHttps() ? 443 : 80) ? "" : ":" + http.port();
        String query = Stream.of(requireNonNullElse(http.encodedQuery(), "").split("&"))
                .filter(parameter -> !NOISE.matcher(parameter).matches())
                .sorted(Comparator.comparing(parameter -> parameter.split("=", 2)[0]))
                .collect(Collectors.joining("&"));
        String target = PATH_SESSION.matcher(url.path()).replaceAll("") + (query.isEmpty() ? "" : "?" + query);
        return http.scheme() + "://" + url.host() + port
                + ESCAPE.matcher(target).replaceAll(escape -> normalised(escape.group()));
    }

    public static UUID of(WebUrl url) {
        return Digests.key(text(url));
    }

    /** The URL as it may be published: without a login or a session id, and otherwise as it was. */
    public static WebUrl withoutCredentials(WebUrl url) {
        String query = Stream.of(
                        requireNonNullElse(url.http().encodedQuery(), "").split("&", -1))
                .filter(parameter -> !SESSION.matcher(parameter).matches())
                .collect(Collectors.joining("&"));
        return new WebUrl(url.http()
                .newBuilder()
                .username("")
                .password("")
                .encodedPath(PATH_SESSION.matcher(url.path()).replaceAll(""))
                .encodedQuery(query.isEmpty() ? null : query)
                .build());
    }

    /** RFC 3986, section 6.2.2: upper-case hex, and no escape for an unreserved character. */
    private static String normalised(String escape) {
        char c = (char) Integer.parseInt(escape.substring(1), 16);
        boolean unreserved = c < 128 && (Character.isLetterOrDigit(c) || "-._~".indexOf(c) >= 0);
        return unreserved ? String.valueOf(c) : escape.toUpperCase(Locale.ROOT);
    }
}
