package dev.amble.common.job.document;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.document.Node.Scalar;
import dev.amble.common.text.Months;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses {@code since}: a date, with or without a time, or an age. */
final class SinceParser {
    private static final String TIME =
            "(?: ?\\(\\p{L}{1,3}\\))?(?:(?:t|,? (?:at )?)(?<time>.{1,30}?) ?(?<offset>z|utc|gmt|[+-][\\d:]{1,8})?)?";
    private static final Pattern IN_FIGURES =
            Pattern.compile("(?<a>\\d{1,2})[-./] ?(?<b>\\d{1,2})[-./] ?(?<year>\\d{4})" + TIME);
    private static final List<Pattern> DATES = Stream.of(
                    "(?<year>\\d{4})[-./년] ?(?<month>\\d{1,2})[-./월] ?(?<day>\\d{1,2})[.일]?",
                    "(?<year>\\d{4})(?<month>\\d\\d)(?<day>\\d\\d)",
                    "(?:[a-z]{3,9},? )?(?<month>[a-z]{3,9})\\.? (?<day>\\d{1,2})(?:st|nd|rd|th)?,? (?<year>\\d{4})",
                    "(?:[a-z]{3,9},? )?(?<day>\\d{1,2})(?:st|nd|rd|th)?[ -](?<month>[a-z]{3,9})[.,]?[ -](?<year>\\d{4})")
            .map(date -> Pattern.compile(date + TIME))
            .toList();
    private static final Pattern AGE = Pattern.compile("(?:last |past |최근 ?|지난 ?|-)?(.{1,60}?)(?: ago| ?전)?");
    private static final Pattern MONTHS = Pattern.compile("(\\d{1,3}) ?(?:(mo|months?|개월|달)|y|yrs?|years?|년)");
    private static final Pattern MINUTES_OR_MONTHS = Pattern.compile("\\d+ ?M");

    private SinceParser() {}

    static Instant of(Scalar value, ZonedDateTime now) {
        String text = DurationParser.plain(value);
        if (MINUTES_OR_MONTHS.matcher(value.text()).matches()) {
            throw value.wrong("may be minutes or months; write it like 3 min or 3 months");
        }
        try {
            return age(text, now)
                    .or(() -> date(text, value, now.getZone()))
                    .orElseThrow(() -> value.wrong("is not a date; write it like 2026-12-05, 2026-12-05 14:30 or 7d"));
        } catch (DateTimeException e) {
            throw value.wrong("is not a date that exists; write year, month and day, like 2026-12-05");
        }
    }

    private static Optional<Instant> age(String text, ZonedDateTime now) {
        if (text.matches("today|오늘|yesterday|어제")) {
            int days = text.matches("today|오늘") ? 0 : 1;
            return Optional.of(now.toLocalDate()
                    .minusDays(days)
                    .atStartOfDay(now.getZone())
                    .toInstant());
        }
        Matcher age = AGE.matcher(text);
        if (!age.matches()) return Optional.empty();
        Matcher months = MONTHS.matcher(age.group(1));
        if (!months.matches()) return DurationParser.span(age.group(1)).map(now.toInstant()::minus);
        return Optional.of(now.minusMonths(Long.parseLong(months.group(1)) * (months.group(2) == null ? 12 : 1))
                .toInstant());
    }

    private static Optional<Instant> date(String text, Scalar value, ZoneId zone) {
        for (Pattern spelling : DATES) {
            Matcher date = spelling.matcher(text);
            if (date.matches()) {
                return moment(
                        date, Months.number(date.group("month")).orElse(0), Integer.parseInt(date.group("day")), zone);
            }
        }
        Matcher date = IN_FIGURES.matcher(text);
        if (!date.matches()) return Optional.empty();
        int a = Integer.parseInt(date.group("a"));
        int b = Integer.parseInt(date.group("b"));
        if (a != b && Math.max(a, b) <= 12) {
            throw value.wrong("is not a date that tells the day from the month; write the year first, like 2026-12-05");
        }
        return moment(date, Math.min(a, b), Math.max(a, b), zone);
    }

    private static Optional<Instant> moment(Matcher date, int month, int day, ZoneId zone) {
        String offset = date.group("offset");
        return TimeOfDayParser.time(requireNonNullElse(date.group("time"), "0:00"))
                .map(LocalDate.of(Integer.parseInt(date.group("year")), month, day)::atTime)
                .map(local -> local.atZone(offset == null ? zone : ZoneId.of(offset.toUpperCase(Locale.ROOT)))
                        .toInstant());
    }
}
