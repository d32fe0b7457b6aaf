package dev.amble.common.url;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.text.Digests;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The normalised form of a URL, used to detect duplicates. It is never requested. Keys are stored, so the form must not
 * change.
 */
public final class UrlKey {
    private static final Comparator<String> BY_NAME = Comparator.comparing(parameter -> {
        int sign = parameter.indexOf('=');
        return sign < 0 ? parameter : parameter.substring(0, sign);
    });

    private UrlKey() {}

    /** The URL without session ids and tracking parameters, its parameters in order of name. */
    public static String text(WebUrl url) {
        return without(IgnoredUrlParts::isSessionOrTracker, url);
    }

    /** The same with most trackers left in, as earlier releases stored it. */
    public static String formerText(WebUrl url) {
        return without(IgnoredUrlParts::isSessionOrFirstTracker, url);
    }

    private static String without(Predicate<String> noise, WebUrl url) {
        String text = url.toString();
        char endOfHost = text.charAt(url.hostEnd() - 1);
        boolean plainOrigin = endOfHost != '.' && endOfHost != ']' && !url.hasLogin();
        String query = url.query();
        if (plainOrigin && query == null && text.indexOf(';') < 0 && text.indexOf('(') < 0) {
            return Escapes.normalised(text);
        }
        String origin = plainOrigin
                ? text.substring(0, url.pathStart())
                : text.substring(0, url.authorityStart()) + url.host() + text.substring(url.hostEnd(), url.pathStart());
        String rest = query == null ? "" : sorted(query, noise);
        return Escapes.normalised(origin + IgnoredUrlParts.pathWithoutSession(url.path()) + rest);
    }

    public static UUID of(WebUrl url) {
        return Digests.key(text(url));
    }

    /** The URL as it may be published: without a login or a session id, and otherwise as it was. */
    public static WebUrl withoutCredentials(WebUrl url) {
        String path = IgnoredUrlParts.pathWithoutSession(url.path());
        if (url.query() == null && !url.hasLogin() && path.length() == url.pathEnd() - url.pathStart()) return url;
        String query = Stream.of(requireNonNullElse(url.query(), "").split("&", -1))
                .filter(parameter -> !IgnoredUrlParts.isSession(parameter))
                .collect(Collectors.joining("&"));
        return WebUrl.stored(url.origin() + path + (query.isEmpty() ? "" : "?" + query));
    }

    /** With its question mark, or empty. */
    private static String sorted(String query, Predicate<String> noise) {
        List<String> kept = new ArrayList<>();
        for (String parameter : query.split("&")) {
            if (!parameter.isEmpty() && !noise.test(parameter)) kept.add(parameter);
        }
        kept.sort(BY_NAME);
        return kept.isEmpty() ? "" : "?" + String.join("&", kept);
    }
}
