package dev.amble.reveal.records.spelling;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text normalisation and word tables for the number and date parsers. */
final class ValueText {
    /** Longer text is prose. */
    private static final int LONGEST = 100;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private ValueText() {}

    /** With ASCII digits and single spaces; empty where the text is too long to be one value. */
    static String plain(String text) {
        if (text.length() > LONGEST * LONGEST) return "";
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("");
        String plain = SPACES.matcher(visible).replaceAll(" ").strip();
        return plain.length() > LONGEST ? "" : plain;
    }

    /** A regex that matches any entry of a whitespace-separated table, longest first. */
    static String anyOf(String table) {
        return Stream.of(table.strip().split("\\s+"))
                .sorted(Comparator.comparing(String::length).reversed())
                .collect(Collectors.joining("|", "(?iu:", ")"));
    }
}
