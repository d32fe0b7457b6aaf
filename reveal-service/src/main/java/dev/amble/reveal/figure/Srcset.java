package dev.amble.reveal.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Splits a {@code srcset} as browsers do (HTML, "parse a srcset attribute"). Its URLs may hold commas. */
public final class Srcset {
    private static final int MOST_ENTRIES = 200;

    /** With a third, an entry is invalid whatever follows. */
    private static final int MOST_DESCRIPTORS = 3;

    private static final String SPACE = " \t\n\f\r";
    private static final Pattern WHOLE = Pattern.compile("0*[1-9]\\d{0,8}");
    private static final Pattern FLOAT = Pattern.compile("-?(\\d+(\\.\\d+)?|\\.\\d+)([eE][+-]?\\d+)?");

    /** @param width 0 where the entry has a density instead */
    public record Entry(String url, int width, double density) {}

    private final String text;
    private int at;

    private Srcset(String text) {
        this.text = text;
    }

    /** The valid entries, as written. */
    public static List<Entry> parse(String srcset) {
        var parser = new Srcset(srcset);
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < MOST_ENTRIES && parser.skip(SPACE + ",")) {
            parser.entry().ifPresent(entries::add);
        }
        return entries;
    }

    private Optional<Entry> entry() {
        int start = at;
        while (at < text.length() && SPACE.indexOf(text.charAt(at)) < 0) at++;
        int end = at;
        while (text.charAt(end - 1) == ',') end--;
        return described(text.substring(start, end), end < at ? List.of() : descriptors());
    }

    private List<String> descriptors() {
        List<String> descriptors = new ArrayList<>();
        while (skip(SPACE) && text.charAt(at) != ',') {
            int start = at;
            for (boolean inBrackets = false; at < text.length(); at++) {
                char c = text.charAt(at);
                if (!inBrackets && (c == ',' || SPACE.indexOf(c) >= 0)) break;
                inBrackets = inBrackets ? c != ')' : c == '(';
            }
            if (descriptors.size() < MOST_DESCRIPTORS) descriptors.add(text.substring(start, at));
        }
        return descriptors;
    }

    private static Optional<Entry> described(String url, List<String> descriptors) {
        Map<Character, String> values = new HashMap<>();
        for (String descriptor : descriptors) {
            char unit = descriptor.charAt(descriptor.length() - 1);
            String value = descriptor.substring(0, descriptor.length() - 1);
            if (!valid(unit, value) || values.put(unit, value) != null) return Optional.empty();
        }
        boolean clash =
                values.containsKey('x') ? values.size() > 1 : values.containsKey('h') && !values.containsKey('w');
        if (clash) return Optional.empty();
        return Optional.of(new Entry(
                url,
                Integer.parseInt(values.getOrDefault('w', "0")),
                Double.parseDouble(values.getOrDefault('x', "1"))));
    }

    private static boolean valid(char unit, String value) {
        return switch (unit) {
            case 'w', 'h' -> WHOLE.matcher(value).matches();
            case 'x' -> FLOAT.matcher(value).matches() && Double.parseDouble(value) >= 0;
            default -> false;
        };
    }

    /** Returns whether anything is left. */
    private boolean skip(String characters) {
        while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) at++;
        return at < text.length();
    }
}
