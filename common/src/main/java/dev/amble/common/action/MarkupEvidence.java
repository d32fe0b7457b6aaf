package dev.amble.common.action;

import static dev.amble.common.action.Evidence.Weight.DOUBT;
import static dev.amble.common.action.Evidence.Weight.HINT;
import static dev.amble.common.action.Evidence.Weight.SURE;
import static dev.amble.common.action.WordList.COMMANDS;
import static dev.amble.common.action.WordList.NOUNS;
import static dev.amble.common.action.WordList.SIGN_OUT;
import static dev.amble.common.action.WordList.VERBS;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The evidence in a link's label and attributes that it acts. */
record MarkupEvidence(LinkMarkup markup) {
    private static final int LONGEST_LABEL = 60;
    private static final WordFilter IN_LABEL = new WordFilter(SIGN_OUT, COMMANDS, VERBS, NOUNS);
    private static final WordFilter IN_NAME = new WordFilter(SIGN_OUT, COMMANDS);
    private static final Pattern SPACES = Pattern.compile("\\s+");
    /** As in "Log out (alice)" and "Delete “My post”". */
    private static final Pattern ASIDE = Pattern.compile("(?<=\\S)\\s*+(\\([^)]++\\)|\\[[^]]++]|[“\"].+[”\"])");

    /** Whether it has a sign, whatever its address may be. Most links have none, and their address is not split. */
    boolean exists() {
        return handler().isPresent() || (mayHaveLabel() && label(false, true).isPresent());
    }

    private boolean mayHaveLabel() {
        for (String label : markup.labels()) {
            if (label.length() <= LONGEST_LABEL && IN_LABEL.mayMatch(label)) return true;
        }
        for (String name : markup.names()) {
            if (IN_NAME.mayMatch(name)) return true;
        }
        return false;
    }

    Optional<Evidence> handler() {
        if (markup.method() != null) return Optional.of(new Evidence(SURE, "it is sent as " + markup.method()));
        return markup.confirms() ? Optional.of(new Evidence(SURE, "it asks for confirmation")) : Optional.empty();
    }

    /** Where the address names a subject, only signing out is a sign. A noun is one only where it names a target. */
    Optional<Evidence> label(boolean namesSubject, boolean namesTarget) {
        Stream<Evidence> labels =
                markup.labels().stream().flatMap(label -> inLabel(label, namesSubject, namesTarget).stream());
        Stream<Evidence> names = markup.names().stream()
                .flatMap(SPACES::splitAsStream)
                .filter(name -> !namesSubject && isCommand(LinkUrl.phrase(name)))
                .map(name -> new Evidence(isTitled() ? HINT : DOUBT, "it is marked \"" + name + "\""));
        return Stream.concat(labels, names).max(Comparator.comparing(Evidence::weight));
    }

    /** A button's label is a command, so its first word is enough. */
    Optional<Evidence> buttonLabel(boolean signedIn) {
        return markup.labels().stream()
                .filter(label -> {
                    Phrase words = LinkUrl.phrase(label);
                    return words.startsWith(SIGN_OUT)
                            || words.startsWith(COMMANDS)
                            || words.saysOnly(VERBS)
                            || (signedIn && words.startsWith(VERBS));
                })
                .map(label -> new Evidence(SURE, says(label)))
                .findFirst()
                .or(() -> label(false, false).filter(sign -> sign.isAtLeast(DOUBT)));
    }

    /** Whether a label reads like a title: several words, and no verb among them. */
    boolean isTitled() {
        return markup.labels().stream().anyMatch(label -> {
            Phrase words = LinkUrl.phrase(label);
            return label.length() > LONGEST_LABEL
                    || (words.words().size() > 1
                            && !isCommand(words)
                            && !words.mentions(VERBS)
                            && !words.saysOnly(NOUNS));
        });
    }

    private static Optional<Evidence> inLabel(String label, boolean namesSubject, boolean namesTarget) {
        if (label.length() > LONGEST_LABEL || label.contains("()")) return Optional.empty();
        Phrase words = Phrase.of(ASIDE.matcher(label).replaceAll(""));
        String phrase = says(label);
        if (words.saysOnly(SIGN_OUT)) return Optional.of(new Evidence(DOUBT, phrase));
        if (namesSubject) return Optional.empty();
        boolean signsOut = words.startsWith(SIGN_OUT) && words.isShortCommand();
        if (signsOut || words.saysOnly(COMMANDS)) return Optional.of(new Evidence(DOUBT, phrase));
        boolean hints = words.saysOnly(VERBS) || (namesTarget && (words.saysOnly(NOUNS) || words.isShortCommand()));
        return hints ? Optional.of(new Evidence(HINT, phrase)) : Optional.empty();
    }

    private static String says(String label) {
        return "its label says \"" + label + "\"";
    }

    private static boolean isCommand(Phrase words) {
        return words.mentions(SIGN_OUT) || words.mentions(COMMANDS);
    }
}
