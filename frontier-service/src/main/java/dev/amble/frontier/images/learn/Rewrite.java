package dev.amble.frontier.images.learn;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.common.text.Regexes;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A rule that builds an original's URL from its thumbnail's. It is derived from one pair and holds nothing that is
 * particular to that picture, so two pairs show the same mapping exactly when their rewrites are equal.
 *
 * @param folders the number of folders in the thumbnail's path, plus one
 */
public record Rewrite(int folders, List<Piece> pieces) {
    private static final int SHORTEST_SHARED = 3;
    private static final int LONGEST_VALUE = 300;

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    sealed interface Piece {}

    record Fixed(String text) implements Piece {}

    /** A part of the thumbnail's URL, less a prefix and a suffix. In those two, {@code #} matches any number. */
    record Taken(String place, String before, String after) implements Piece {
        Optional<String> from(UrlParts thumbnail) {
            Pattern shape = Pattern.compile(patternOf(before) + "(.+?)" + patternOf(after));
            try {
                return thumbnail.at(place).flatMap(value -> Regexes.run(shape, value, Taken::middle));
            } catch (Regexes.TooCostlyException e) {
                return Optional.empty();
            }
        }

        private static Optional<String> middle(Matcher shape) {
            return shape.matches() ? Optional.of(shape.group(1)) : Optional.empty();
        }

        private static String patternOf(String affix) {
            return Stream.of(affix.split("#", -1)).map(Pattern::quote).collect(Collectors.joining("\\d+"));
        }
    }

    /** Empty when the original's URL takes nothing from the thumbnail's. */
    public static Optional<Rewrite> between(WebUrl thumbnail, WebUrl original) {
        UrlParts from = UrlParts.of(thumbnail);
        UrlParts to = UrlParts.of(original);
        List<Piece> pieces = new ArrayList<>(List.of(new Fixed(to.origin())));
        for (UrlParts.Part part : to.parts()) {
            pieces.add(new Fixed(part.separator()));
            pieces.addAll(spell(part, from));
        }
        var rewrite = new Rewrite(thumbnail.http().pathSize(), pieces);
        boolean takes = pieces.stream()
                .anyMatch(
                        piece -> piece instanceof Taken taken && !taken.place().endsWith("extension"));
        return Optional.of(rewrite)
                .filter(made -> takes && made.apply(thumbnail).equals(Optional.of(original)));
    }

    public Optional<WebUrl> apply(WebUrl thumbnail) {
        if (thumbnail.http().pathSize() != folders) return Optional.empty();
        UrlParts parts = UrlParts.of(thumbnail);
        var url = new StringBuilder();
        for (Piece piece : pieces) {
            Optional<String> text =
                    piece instanceof Taken taken ? taken.from(parts) : Optional.of(((Fixed) piece).text());
            if (text.isEmpty()) return Optional.empty();
            url.append(text.get());
        }
        return WebUrl.parse(url.toString()).filter(original -> !original.equals(thumbnail));
    }

    public UUID key() {
        return Digests.key(Json.write(this));
    }

    private static List<Piece> spell(UrlParts.Part wanted, UrlParts thumbnail) {
        String value = wanted.value();
        Shared best = thumbnail.parts().stream()
                .map(part -> Shared.of(part, value))
                .filter(shared -> shared.telling(value))
                .max(Comparator.comparingInt(Shared::length)
                        .thenComparing(shared -> shared.part().place().equals(wanted.place()))
                        .thenComparing(shared -> -shared.part().value().length()))
                .orElse(null);
        if (best == null) return List.of(new Fixed(value));
        String source = best.part().value();
        return List.of(
                new Fixed(value.substring(0, best.inWanted())),
                new Taken(
                        best.part().place(),
                        affix(source.substring(0, best.inPart())),
                        affix(source.substring(best.inPart() + best.length()))),
                new Fixed(value.substring(best.inWanted() + best.length())));
    }

    private static String affix(String text) {
        return text.replaceAll("\\d+", "#");
    }

    /** The longest run of characters that a part of the thumbnail's URL has in common with a wanted value. */
    private record Shared(UrlParts.Part part, int inPart, int inWanted, int length) {
        static Shared of(UrlParts.Part part, String wanted) {
            String value = part.value();
            if (value.equals(wanted)) return new Shared(part, 0, 0, value.length());
            var longest = new Shared(part, 0, 0, 0);
            if (Math.max(value.length(), wanted.length()) > LONGEST_VALUE) return longest;
            for (int i = 0; i < value.length(); i++) {
                for (int j = 0; j < wanted.length(); j++) {
                    int length = longest.length();
                    while (value.regionMatches(i, wanted, j, length + 1)) {
                        longest = new Shared(part, i, j, ++length);
                    }
                }
            }
            return longest;
        }

        /** A short match is a coincidence, unless it is a whole value or the number in a name such as 7_t. */
        boolean telling(String wanted) {
            boolean whole = length == wanted.length() && length == part.value().length();
            boolean number = !part.place().startsWith("folder")
                    && wanted.substring(inWanted, inWanted + length).matches("\\D?\\d+\\D?")
                    && wanted.replaceAll("\\D", "").equals(part.value().replaceAll("\\D", ""));
            return length > 0 && (length >= SHORTEST_SHARED || whole || number);
        }
    }
}
