package dev.amble.frontier.web.dashboard;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.util.Locale;

/** Numbers as people read them. */
final class NumberFormats {
    private NumberFormats() {}

    /** How a template prints a value. A {@code long} is a count; an {@code int}, such as a width, is left alone. */
    static String of(Object value) {
        if (value instanceof Long count) return decimal("#,##0", count);
        if (value instanceof Double number) return decimal("0.###", number);
        if (value instanceof Duration time) return duration(time);
        if (value instanceof Enum<?> constant) return constant.name().toLowerCase(Locale.ROOT);
        return value.toString();
    }

    static Duration seconds(double seconds) {
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    static String bytes(long bytes) {
        if (bytes < 1000) return bytes + " B";
        if (bytes >= 999_950_000) return decimal("#,##0.0", bytes / 1e9) + " GB";
        return bytes < 999_500 ? decimal("0", bytes / 1e3) + " kB" : decimal("#,##0.0", bytes / 1e6) + " MB";
    }

    private static String duration(Duration time) {
        if (time.toSeconds() < 10) return decimal("0.##", time.toMillis() / 1000.0) + " s";
        if (time.toMinutes() < 1) return decimal("0.#", time.toMillis() / 1000.0) + " s";
        if (time.toHours() < 1) return time.toMinutes() + " min " + time.toSecondsPart() + " s";
        return time.toHours() + " h " + time.toMinutesPart() + " min";
    }

    private static String decimal(String pattern, Number number) {
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT)).format(number);
    }
}
