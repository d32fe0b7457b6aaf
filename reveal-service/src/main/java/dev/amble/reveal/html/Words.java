package dev.amble.reveal.html;

import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Splits class, attribute and file names into words. Matching whole words avoids finding "logo" in "catalogo". */
public final class Words {
    /** Split at its digits, a hash would spell words such as "ad". */
    private static final Pattern HASH = Pattern.compile("[0-9a-fA-F]{8,}");

    /** Of a longer name or label only the start counts. */
    private static final int LONGEST = 1000;

    private static final Pattern SPACES = Pattern.compile("\\s+");

    private Words() {}

    public static Set<String> setOf(String spaced) {
        return Set.of(spaced.strip().split("\\s+"));
    }

    /** In lower case, split at punctuation, at capitals and where digits begin or end. */
    public static List<String> in(String text) {
        String name = start(text);
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            boolean gap = at == name.length() || !Character.isLetterOrDigit(name.charAt(at));
            if (!gap && (at == start || !breaks(name.charAt(at - 1), name.charAt(at)))) continue;
            if (at > start) words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
            start = gap ? at + 1 : at;
        }
        return words;
    }

    public static boolean anyIn(String name, Set<String> wanted) {
        return in(name).stream().anyMatch(wanted::contains);
    }

    /** Whether the name has one of the {@code telling} words, and beside it only numbers, hashes and {@code neutral} words. */
    public static boolean saysOnly(String name, Set<String> telling, Set<String> neutral) {
        List<String> words = in(HASH.matcher(start(name)).replaceAll(" "));
        return words.stream().anyMatch(telling::contains)
                && words.stream().allMatch(word -> telling.contains(word) || neutral.contains(word) || isFiller(word));
    }

    /** An element's classes and its id. */
    public static Stream<String> namesOf(Element element) {
        Budget.check();
        return Stream.concat(SPACES.splitAsStream(start(element.attr("class"))), Stream.of(element.id()))
                .filter(name -> !name.isEmpty());
    }

    /** A link's visible label in lower case: its text, else its tooltip, else the alt text of its picture. */
    public static String label(Element link) {
        String text = start(link.text().strip());
        return (text.isEmpty() ? hint(link) : text).toLowerCase(Locale.ROOT);
    }

    /** A link's aria-label, title or alt text, in lower case. */
    public static String hint(Element link) {
        return link.stream()
                .flatMap(part -> Stream.of(part.attr("aria-label"), part.attr("title"), part.attr("alt")))
                .filter(hint -> !hint.isBlank())
                .findFirst()
                .map(Words::start)
                .orElse("")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private static String start(String text) {
        return text.length() > LONGEST ? text.substring(0, LONGEST) : text;
    }

    private static boolean isFiller(String word) {
        return Character.isDigit(word.charAt(0)) || (word.length() == 1 && word.charAt(0) < 128);
    }

    private static boolean breaks(char before, char after) {
        return Character.isDigit(before) != Character.isDigit(after)
                || (Character.isLowerCase(before) && Character.isUpperCase(after));
    }
}
