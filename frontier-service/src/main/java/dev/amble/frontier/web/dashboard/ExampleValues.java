package dev.amble.frontier.web.dashboard;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Compares a value as a page shows it with a record's, whose numbers and dates are in standard form. */
final class ExampleValues {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    private static final Pattern DIGITS = Pattern.compile("[1-9]\\d*");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(T.*)?");

    private ExampleValues() {}

    static boolean same(String example, JsonNode value) {
        if (value.isArray()) return value.valueStream().anyMatch(each -> same(example, each));
        if (value.isNumber()) {
            return NUMBER.matcher(example.replace(",", ""))
                    .results()
                    .anyMatch(found -> new BigDecimal(found.group())
                                    .compareTo(value.decimalValue().abs())
                            == 0);
        }
        String text = value.asString("");
        if (DATE.matcher(text).matches() && numbers(example).containsAll(numbers(text.substring(0, 10)))) return true;
        return !letters(example).isEmpty() && letters(text).contains(letters(example));
    }

    private static List<String> numbers(String text) {
        return DIGITS.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
