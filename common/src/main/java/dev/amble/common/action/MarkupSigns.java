package dev.amble.common.action;

import static dev.amble.common.action.Sign.Weight.DOUBT;
import static dev.amble.common.action.Sign.Weight.HINT;
import static dev.amble.common.action.Sign.Weight.SURE;
import static dev.amble.common.action.WordList.COMMANDS;
import static dev.amble.common.action.WordList.NOUNS;
import static dev.amble.common.action.WordList.SIGN_OUT;
import static dev.amble.common.action.WordList.VERBS;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a link's label and attributes say about whether it acts. */
record MarkupSigns(LinkMarkup markup) {
    private static final int LONGEST_LABEL = 60;
    private static final WordFilter IN_LABEL = new WordFilter(SIGN_OUT, COMMANDS, VERBS, NOUNS);
    private static final WordFilter IN_NAME = new WordFilter(SIGN_OUT, COMMANDS);
    private static final Pattern SPACES = Pattern.compile("\\s+");
    /** As in "Log out (alice)" and "Delete “My post”". */
    private static final Pattern ASIDE = Pattern.compile("(?<=\\S)\\s*+(\\([^)]++\\)|\\[[^]]++]|[“\"].+[”\"])");

    /** A quick test that is false for most links, and only for those without signs. */
    static boolean mayExist(LinkMarkup markup) {
        if (markup.confirms() || markup.method() != null) return true;
        for (String label : markup.labels()) {
            if (label.length() <= LONGEST_LABEL && IN_LABEL.mayMatch(label)) return true;
        }
        for (String name : markup.names()) {
            if (IN_NAME.mayMatch(name)) return true;
        }
        return false;
    }

    Optional<Sign> handler() {
        if (markup.method() != null) return Optional.of(new Sign(SURE, "it is sent as " + markup.method()));
        return markup.confirms() ? Optional.of(new Sign(SURE, "it asks for confirmation")) : Optional.empty();
    }

    /** Where the address names a subject, only signing out is a sign. A noun is one only where it names a target. */
    Optional<Sign> label(boolean namesSubject, boolean namesTarget) {
        Stream<Sign> labels =
                markup.labels().stream().flatMap(label -> inLabel(label, namesSubject, namesTarget).stream());
        Stream<Sign> names = markup.names().stream()
                .flatMap(SPACES::splitAsStream)
                .filter(name -> !namesSubject && isCommand(LinkAddress.phrase(name)))
                .map(name -> new Sign(isTitled() ? HINT : DOUBT, "it is marked \"" + name + "\""));
        return Stream.concat(labels, names).max(Comparator.comparing(Sign::weight));
    }

    /** A button's label is an order, so how it starts is enough. */
    Optional<Sign> buttonLabel(boolean signedIn) {
        return markup.labels().stream()
                .filter(label -> {
                    Phrase words = LinkAddress.phrase(label);
                    return words.startsWith(SIGN_OUT)
                            || words.startsWith(COMMANDS)
                            || words.saysOnly(VERBS)
                            || (signedIn && words.startsWith(VERBS));
                })
                .map(label -> new Sign(SURE, says(label)))
                .findFirst()
                .or(() -> label(false, false).filter(sign -> sign.isAtLeast(DOUBT)));
    }

    /** Whether a label has several words, and no verb among them. */
    boolean isTitled() {
        return markup.labels().stream().anyMatch(label -> {
            Phrase words = LinkAddress.phrase(label);
            return label.length() > LONGEST_LABEL
                    || (words.words().size() > 1
                            && !isCommand(words)
                            && !words.mentions(VERBS)
                            && !words.saysOnly(NOUNS));
        });
    }

    private static Optional<Sign> inLabel(String label, boolean namesSubject, boolean namesTarget) {
        if (label.length() > LONGEST_LABEL || label.contains("()")) return Optional.empty();
        Phrase words = Phrase.of(ASIDE.matcher(label).replaceAll(""));
        String phrase = says(label);
        if (words.saysOnly(SIGN_OUT)) return Optional.of(new Sign(DOUBT, phrase));
        if (namesSubject) return Optional.empty();
        boolean signsOut = words.startsWith(SIGN_OUT) && words.isShortCommand();
        if (signsOut || words.saysOnly(COMMANDS)) return Optional.of(new Sign(DOUBT, phrase));
        boolean hints = words.saysOnly(VERBS) || (namesTarget && (words.saysOnly(NOUNS) || words.isShortCommand()));
        return hints ? Optional.of(new Sign(HINT, phrase)) : Optional.empty();
    }

    private static String says(String label) {
        return "its label says \"" + label + "\"";
    }

    private static boolean isCommand(Phrase words) {
        return words.mentions(SIGN_OUT) || words.mentions(COMMANDS);
    }
}
