package dev.amble.common.url;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * An absolute http or https URL as a browser would send it: resolved, escaped, and without its fragment. Every link of
 * every page becomes one, so it is little more than its canonical text. Only {@link #http} is costly.
 */
public final class WebUrl {
    /** The most characters that a seed, a link or a redirect's target may have, as it is sent. */
    public static final int LONGEST = 8192;

    private final String text;
    private final int pathStart;
    private final int pathEnd;

    // Made on demand. Both are immutable, so a race only makes one twice.
    private @Nullable Host host;
    private @Nullable HttpUrl http;

    public WebUrl(HttpUrl http) {
        this(GeneralUrlResolver.text(http));
    }

    WebUrl(String canonical) {
        text = canonical;
        pathStart = text.indexOf('/', authorityStart());
        int mark = text.indexOf('?', pathStart);
        pathEnd = mark < 0 ? text.length() : mark;
    }

    /** Throws {@link IllegalArgumentException} where {@link #parse} gives nothing. */
    public static WebUrl of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("not an http or https URL: " + text));
    }

    /** Parses a stored URL, which may name a host that no browser accepts. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static WebUrl stored(String text) {
        return parse(text).orElseGet(() -> {
            HttpUrl lenient = HttpUrl.parse(text);
            return lenient == null ? of(text) : new WebUrl(lenient);
        });
    }

    public static Optional<WebUrl> parse(String text) {
        return resolve(null, text);
    }

    public Optional<WebUrl> resolve(String link) {
        return resolve(this, link);
    }

    /** Resolves a link of a page in {@code charset}, which the query keeps. */
    public Optional<WebUrl> resolve(String link, Charset charset) {
        return resolve(this, Escapes.queryIn(charset, link));
    }

    private static Optional<WebUrl> resolve(@Nullable WebUrl base, String link) {
        String quick = FastUrlResolver.resolve(base, link.trim());
        return quick == null ? GeneralUrlResolver.resolve(base, link) : Optional.of(new WebUrl(quick));
    }

    public HttpUrl http() {
        HttpUrl made = http;
        if (made == null) {
            made = HttpUrl.get(text);
            http = made;
        }
        return made;
    }

    public boolean isHttps() {
        return text.charAt(4) == 's';
    }

    /** Whether it is no longer than {@link #LONGEST}. */
    public boolean fits() {
        return text.length() <= LONGEST;
    }

    public boolean hasLogin() {
        return hostStart() > authorityStart();
    }

    public Host host() {
        Host made = host;
        if (made == null) {
            int start = hostStart();
            made = new Host(text.charAt(start) == '[' ? http().host() : text.substring(start, hostEnd()));
            host = made;
        }
        return made;
    }

    /** Scheme, host and port, as in {@code https://example.com:8443}. */
    public String origin() {
        return hasLogin()
                ? text.substring(0, authorityStart()) + text.substring(hostStart(), pathStart)
                : text.substring(0, pathStart);
    }

    /** The front page of its origin, without any login. */
    public WebUrl root() {
        return new WebUrl(origin() + "/");
    }

    /** The path, still escaped. */
    public String path() {
        return text.substring(pathStart, pathEnd);
    }

    /** The parts of the path, still escaped. The last one is empty for a folder. */
    public List<String> segments() {
        return List.of(text.substring(pathStart + 1, pathEnd).split("/", -1));
    }

    /** What follows the question mark, still escaped; null where there is none. */
    public @Nullable String query() {
        return pathEnd == text.length() ? null : text.substring(pathEnd + 1);
    }

    /** The last segment of the path, unescaped; empty for a folder. */
    public String fileName() {
        return Escapes.decoded(text.substring(text.lastIndexOf('/', pathEnd - 1) + 1, pathEnd));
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
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WebUrl url && text.equals(url.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    int authorityStart() {
        return isHttps() ? "https://".length() : "http://".length();
    }

    int hostStart() {
        return Math.max(authorityStart(), text.lastIndexOf('@', pathStart) + 1);
    }

    /** Where the port's colon is, or else the path. */
    int hostEnd() {
        int at = pathStart - 1;
        while (Escapes.isDigit(text.charAt(at))) {
            at--;
        }
        return text.charAt(at) == ':' ? at : pathStart;
    }

    int pathStart() {
        return pathStart;
    }

    int pathEnd() {
        return pathEnd;
    }
}
