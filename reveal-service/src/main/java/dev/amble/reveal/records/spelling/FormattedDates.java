package dev.amble.reveal.records.spelling;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Optional;

/** Parses dates by a job's {@code dateFormat}, with English or Korean names. */
final class FormattedDates {
    private FormattedDates() {}

    static Optional<Moment> read(String text, String format, ZonedDateTime now) {
        return parse(text, format, Locale.ENGLISH)
                .or(() -> parse(text, format, Locale.KOREAN))
                .map(parsed -> moment(parsed, format, now));
    }

    private static Optional<TemporalAccessor> parse(String text, String format, Locale locale) {
        try {
            // Strict, or 30 February would quietly become the 28th; a strict "yyyy" needs an era.
            return Optional.of(new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(format)
                    .parseDefaulting(ChronoField.ERA, 1)
                    .toFormatter(locale)
                    .withResolverStyle(ResolverStyle.STRICT)
                    .parse(text));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static Moment moment(TemporalAccessor parsed, String format, ZonedDateTime now) {
        ZoneId zone = now.getZone();
        if (parsed.isSupported(ChronoField.YEAR) && !parsed.isSupported(ChronoField.DAY_OF_MONTH)) {
            return Moment.of(YearMonth.from(parsed).atDay(1).atStartOfDay(zone), ChronoUnit.MONTHS, zone);
        }
        LocalDate day = parsed.query(TemporalQueries.localDate());
        if (day == null) {
            day = parsed.isSupported(ChronoField.DAY_OF_MONTH)
                    ? DayParser.withoutYear(MonthDay.from(parsed), now)
                    : now.toLocalDate();
        }
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (time == null) return DayParser.whole(day, zone);
        String letters = format.replaceAll("'[^']*'", "");
        ChronoUnit precision = letters.contains("s")
                ? ChronoUnit.SECONDS
                : letters.contains("m") ? ChronoUnit.MINUTES : ChronoUnit.HOURS;
        return Moment.of(
                day.atTime(time).atZone(requireNonNullElse(parsed.query(TemporalQueries.zone()), zone)),
                precision,
                zone);
    }
}
