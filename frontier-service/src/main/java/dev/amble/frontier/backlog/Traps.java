package dev.amble.frontier.backlog;

import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises trap URLs by their form alone, such as a path that repeats itself. */
public final class Traps {

    private static final int MOST_PARAMETERS = 256;
    private static final int DEEPEST_PATH = 32;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    /** Such as {@code next=/join%3Fnext%3D/...}: a return URL that contains another return URL. */
    private static final Pattern NESTED_ADDRESS = Pattern.compile(
            "(?i)(\\w++)=(?:http|/|%2F).*?(?:\\?|%(?:25)*+(?:3F|26))\\1(?:=|%(?:25)*+3D)(?:http|/|%(?:25)*+2F)");

    private Traps() {}

    public static Optional<Reason> in(WebUrl url) {
        List<String> segments = url.segments();
        if (!url.fits()) return trap("the URL is over " + WebUrl.LONGEST + " characters long");
        if (segments.size() > DEEPEST_PATH) return trap("the path is over " + DEEPEST_PATH + " folders deep");
        if (repeats(segments)) return trap("the path repeats itself");
        String query = url.query();
        if (query == null) return Optional.empty();
        List<String> parameters = List.of(query.split("&"));
        if (parameters.size() > MOST_PARAMETERS) return trap("the query has over " + MOST_PARAMETERS + " parameters");
        boolean nested = parameters.stream()
                .anyMatch(parameter -> NESTED_ADDRESS.matcher(parameter).lookingAt());
        return nested || repeats(parameters) ? trap("the query repeats itself") : Optional.empty();
    }

    /** Three times in a row, or five times in all. Short numbers are exempt, as in /2011/11/11/11. */
    private static boolean repeats(List<String> parts) {
        if (parts.size() < 3) return false;
        List<String> words =
                parts.stream().filter(part -> !NUMBER.matcher(part).matches()).toList();
        if (words.stream().anyMatch(word -> Collections.frequency(words, word) >= 5)) return true;
        for (int length = 1; 3 * length <= parts.size(); length++) {
            for (int from = 0; from + 3 * length <= parts.size(); from++) {
                boolean thrice =
                        parts.subList(from, from + 2 * length).equals(parts.subList(from + length, from + 3 * length));
                if (thrice && !Collections.disjoint(parts.subList(from, from + length), words)) return true;
            }
        }
        return false;
    }

    private static Optional<Reason> trap(String sign) {
        return Optional.of(new Reason(Reason.Cause.TRAP, "a crawler trap: " + sign));
    }
}
