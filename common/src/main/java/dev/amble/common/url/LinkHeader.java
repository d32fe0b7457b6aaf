package dev.amble.common.url;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the Link header (RFC 8288, section 3). */
@Internal
public final class LinkHeader {
    private static final Pattern LINK = Pattern.compile("<([^<>]*+)>((?:[^,\"<]++|\"[^\"]*+\")*+)");
    private static final Pattern REL = Pattern.compile("(?i);\\s*+rel\\s*+=\\s*+(?:\"([^\"]*+)\"|([^\\s;]++))");

    private LinkHeader() {}

    public static Optional<WebUrl> next(List<String> values, WebUrl base) {
        return values.stream()
                .flatMap(value -> LINK.matcher(value).results())
                .filter(link -> isNext(link.group(2)))
                .flatMap(link -> base.resolve(link.group(1)).stream())
                .filter(WebUrl::fits)
                .findFirst();
    }

    private static boolean isNext(String parameters) {
        Matcher rel = REL.matcher(parameters);
        return rel.find()
                && Stream.of(requireNonNullElse(rel.group(1), rel.group(2)).split("\\s+"))
                        .anyMatch("next"::equalsIgnoreCase);
    }
}
