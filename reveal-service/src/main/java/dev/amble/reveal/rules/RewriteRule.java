package dev.amble.reveal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Regexes;
import dev.amble.common.url.WebUrl;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * A rule that rewrites one platform's thumbnail URLs to originals. docs/originals.md describes each key.
 *
 * @param replace replacements for the match, likeliest first
 * @param drop the names of query parameters to remove
 * @param extensions to try after the URL's own
 * @param examples URLs, each with the guesses that it must give
 */
record RewriteRule(
        String name,
        Pattern match,
        List<String> replace,
        @Nullable Pattern drop,
        List<String> extensions,
        Kind kind,
        boolean evenIfSigned,
        Map<WebUrl, List<WebUrl>> examples) {

    enum Kind {
        PLATFORM,
        /** The replacement is another, escaped address, to which the rules apply in turn. */
        WRAPPER,
        /** A convention of many sites, tried only if no platform rule matches. */
        GENERAL
    }

    boolean matches(WebUrl url) {
        return Regexes.finds(match, url.toString());
    }

    /** The guesses for a matching URL, never including the URL itself. */
    List<WebUrl> rewrite(WebUrl url) {
        return replace.stream()
                .map(replacement -> Regexes.run(match, url.toString(), found -> found.replaceFirst(replacement)))
                .flatMap(text -> (kind == Kind.WRAPPER ? unwrapped(url, text) : WebUrl.parse(text)).stream())
                .map(this::withoutDropped)
                .filter(guess -> !guess.equals(url))
                .flatMap(this::withEachExtension)
                .distinct()
                .toList();
    }

    /** Decodes once, and only what was escaped as a whole: the inner address keeps its own escapes. */
    private static Optional<WebUrl> unwrapped(WebUrl wrapper, String inner) {
        boolean escaped = !inner.contains("/") || inner.matches("(?i)https?%3A.*");
        try {
            return wrapper.resolve(escaped ? URLDecoder.decode(inner.replace("+", "%2B"), UTF_8) : inner);
        } catch (IllegalArgumentException brokenEscape) {
            return Optional.empty();
        }
    }

    /** The other parameters keep their order and their bytes. */
    private WebUrl withoutDropped(WebUrl url) {
        String query = url.http().encodedQuery();
        Pattern names = drop;
        if (names == null || query == null) return url;
        String kept = Stream.of(query.split("&"))
                .filter(parameter -> !parameter.isEmpty()
                        && !Regexes.matches(names, parameter.split("=", 2)[0]))
                .collect(Collectors.joining("&"));
        return new WebUrl(url.http()
                .newBuilder()
                .encodedQuery(kept.isEmpty() ? null : kept)
                .build());
    }

    private Stream<WebUrl> withEachExtension(WebUrl url) {
        if (url.extension().isEmpty()) return Stream.of(url);
        String stem = url.path().substring(0, url.path().lastIndexOf('.') + 1);
        Stream<HttpUrl> others = extensions.stream()
                .map(extension ->
                        url.http().newBuilder().encodedPath(stem + extension).build());
        return Stream.concat(Stream.of(url), others.map(WebUrl::new));
    }
}
