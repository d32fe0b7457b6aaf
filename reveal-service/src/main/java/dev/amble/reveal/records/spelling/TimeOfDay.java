package dev.amble.reveal.records.spelling;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The time at the end of a date.
 *
 * @param before the text that is left for the day
 * @param offset where the site names one
 */
record TimeOfDay(
        String before,
        LocalTime time,
        ChronoUnit precision,
        @Nullable ZoneOffset offset) {
    /** Only names with one meaning: CST and IST have several. */
    private static final Map<String, Integer> ZONES = Map.of(
            "Z", 0, "UTC", 0, "GMT", 0, "KST", 9, "JST", 9, "EST", -5, "EDT", -4, "PST", -8, "PDT", -7, "CET", 1);

    private static final Pattern TIME = Pattern.compile("(?i)(?<before>.*?)(?:^|,? (?:at |[-|·] )?|(?<=\\d)T|(?<=[.일]))"
            + "(?<early>오전|오후|[ap]m)? ?(?<hour>\\d{1,2})"
            + "(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d+)?)?|시(?: ?(?<bun>\\d{1,2})분(?: ?(?<cho>\\d{1,2})초)?)?|(?= ?[ap]\\.?m))"
            + " ?(?<late>[ap]\\.?m\\.?|오전|오후)?"
            + " ?\\(?(?<zone>" + String.join("|", ZONES.keySet()) + ")?\\)? ?(?<offset>[+-]\\d{1,2}(?::?\\d\\d)?)?");

    static Optional<TimeOfDay> atEndOf(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) return Optional.empty();
        String minute = either(time, "minute", "bun");
        String second = either(time, "second", "cho");
        String offset = time.group("offset");
        // "09:00-18:00" is a range, not a time with an offset.
        if (offset != null && time.group("zone") == null && second == null && !text.contains("T")) {
            return Optional.empty();
        }
        return Optional.of(new TimeOfDay(
                time.group("before").strip(),
                LocalTime.of(
                        hour(number(time.group("hour")), either(time, "early", "late")),
                        number(minute),
                        number(second)),
                second != null ? ChronoUnit.SECONDS : minute != null ? ChronoUnit.MINUTES : ChronoUnit.HOURS,
                offset(time.group("zone"), offset)));
    }

    Moment on(LocalDate day, ZoneId zone) {
        return Moment.of(day.atTime(time).atZone(offset == null ? zone : offset), precision, zone);
    }

    private static int hour(int hour, @Nullable String half) {
        if (half == null || hour > 12) return hour;
        boolean afternoon = half.equals("오후") || Character.toLowerCase(half.charAt(0)) == 'p';
        return hour % 12 + (afternoon ? 12 : 0);
    }

    private static @Nullable ZoneOffset offset(@Nullable String zone, @Nullable String offset) {
        if (offset != null) return ZoneOffset.of(offset.replaceFirst("^([+-])(\\d)(?=:|\\d\\d$)", "$10$2"));
        return zone == null ? null : ZoneOffset.ofHours(requireNonNull(ZONES.get(zone.toUpperCase(Locale.ROOT))));
    }

    private static @Nullable String either(Matcher time, String group, String other) {
        return time.group(group) != null ? time.group(group) : time.group(other);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
