package dev.amble.common.action;

import dev.amble.common.action.Evidence.Weight;
import dev.amble.common.action.LinkUrl.Parameter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The evidence in a POST's body, a form or JSON, that the request changes something. */
final class BodyEvidence {
    private static final int LONGEST_READ = 16 * 1024;
    private static final Pattern JSON_TEXT = Pattern.compile("\"(\\w{1,20}+)\"\\s*+:\\s*+\"([^\"]{0,60}+)");
    private static final Pattern MUTATION = Pattern.compile("(\\s|\\\\n)*+mutation\\b");
    private static final Pattern CHANGING_METHOD = Pattern.compile("(?i)put|patch");

    private BodyEvidence() {}

    /** The strongest sign among the fields that name an operation. Other fields hold data, and are never quoted. */
    static Optional<Evidence> command(String body) {
        return fields(body.substring(0, Math.min(body.length(), LONGEST_READ)).strip()).stream()
                .flatMap(BodyEvidence::signs)
                .max(Comparator.comparing(Evidence::weight));
    }

    private static List<Parameter> fields(String body) {
        if (!body.startsWith("{") && !body.startsWith("[")) return LinkUrl.parameters(body);
        return JSON_TEXT
                .matcher(body)
                .results()
                .map(field -> new Parameter(field.group(1), field.group(2)))
                .toList();
    }

    private static Stream<Evidence> signs(Parameter field) {
        if (field.name().equals("query") && MUTATION.matcher(field.value()).lookingAt()) {
            return Stream.of(new Evidence(Weight.HINT, "it is a GraphQL mutation"));
        }
        if (!field.isIn(WordList.ACTION_PARAMETERS)) return Stream.empty();
        Phrase words = field.valueWords();
        String phrase = "its body says \"" + field.name() + "=" + field.value() + "\"";
        if (words.mentions(WordList.SIGN_OUT)
                || words.mentions(WordList.COMMANDS)
                || CHANGING_METHOD.matcher(field.value()).matches()) {
            return Stream.of(new Evidence(Weight.SURE, phrase));
        }
        boolean hints = words.mentions(WordList.VERBS) && !words.startsWith(WordList.READS);
        return hints ? Stream.of(new Evidence(Weight.HINT, phrase)) : Stream.empty();
    }
}
