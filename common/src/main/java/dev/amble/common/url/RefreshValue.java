package dev.amble.common.url;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Refresh header or a {@code meta} refresh says (HTML, "shared declarative refresh steps").
 *
 * @param timed whether it starts with a delay, as the standard demands
 * @param seconds the whole seconds of that delay, or 0
 * @param link as it was written; null where none is, which means the page itself
 */
public record RefreshValue(
        boolean timed, int seconds, @Nullable String link) {
    private static final Pattern SYNTAX = Pattern.compile("(?is)\\s*+(?<delay>(?<seconds>\\d{0,9}+)(?:\\.[\\d.]*+)?+)"
            + "(?:[\\s;,]++(?:url\\s*+=\\s*+)?+(?<link>.++)?)?");

    public static Optional<RefreshValue> parse(String value) {
        Matcher parts = SYNTAX.matcher(value);
        if (!parts.matches()) return Optional.empty();
        boolean timed = !parts.group("delay").isEmpty();
        int seconds = Integer.parseInt("0" + parts.group("seconds"));
        String link = parts.group("link");
        return Optional.of(new RefreshValue(timed, seconds, link == null ? null : unquoted(link)));
    }

    /** The closing quote may be missing. */
    private static String unquoted(String link) {
        char quote = link.charAt(0);
        if (quote != '\'' && quote != '"') return link;
        int end = link.indexOf(quote, 1);
        return link.substring(1, end < 0 ? link.length() : end);
    }
}
