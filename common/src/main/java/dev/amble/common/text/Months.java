package dev.amble.common.text;

import java.time.Month;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

public final class Months {
    private Months() {}

    /** Accepts digits, or the start of an English month name. */
    public static Optional<Integer> number(String word) {
        if (Character.isDigit(word.charAt(0))) return Optional.of(Integer.parseInt(word));
        return Stream.of(Month.values())
                .filter(month -> month.name().startsWith(word.toUpperCase(Locale.ROOT)))
                .map(Month::getValue)
                .findFirst();
    }
}
