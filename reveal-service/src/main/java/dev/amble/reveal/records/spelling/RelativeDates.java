package dev.amble.reveal.records.spelling;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses relative dates, such as "3시간 전" and "3 hours ago". */
final class RelativeDates {
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "초|s|secs?|seconds?", SECONDS,
            "분|m|mins?|minutes?", MINUTES,
            "시간|h|hrs?|hours?", HOURS,
            "일|d|days?", DAYS,
            "주|주일|w|wks?|weeks?", WEEKS,
            "달|개월|mos?|months?", MONTHS,
            "년|y|yrs?|years?", YEARS);
    private static final Map<String, String> IDIOMS = Map.of(
            "방금( ?전)?|조금 ?전|지금|(just )?now|(moments|a moment|a few seconds|less than a minute) ago", "0분 전",
            "하루 ?전", "1일 전",
            "이틀 ?전", "2일 전",
            "사흘 ?전", "3일 전",
            "일주일 ?전|지난 ?주|last week", "1주 전",
            "지난 ?달|last month", "1달 전",
            "작년|last year", "1년 전");
    private static final Pattern AGE =
            Pattern.compile("(?:약 ?|about |over |almost )?(?:(\\d{1,3}) ?|an? |one |한 ?)(\\p{L}+?)\\.?(?: ?전| ago)");

    private RelativeDates() {}

    static Optional<Moment> read(String text, ZonedDateTime now) {
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher age = AGE.matcher(lookUp(IDIOMS, lower).orElse(lower));
        if (!age.matches()) return Optional.empty();
        int count = age.group(1) == null ? 1 : Integer.parseInt(age.group(1));
        return lookUp(UNITS, age.group(2)).map(unit -> ago(count, unit, now));
    }

    /** An age is rounded down, so "3 hours" is three to four; "3 days" may also mean that day of the calendar. */
    private static Moment ago(int count, ChronoUnit unit, ZonedDateTime now) {
        ZonedDateTime then = now.minus(count, unit);
        ZonedDateTime at = then.truncatedTo(unit.isDateBased() ? DAYS : unit);
        ZonedDateTime until = unit.isDateBased() ? at.plusDays(1) : then.plusSeconds(1);
        return new Moment(at, then.minus(1, unit).toInstant(), until.toInstant());
    }

    private static <T> Optional<T> lookUp(Map<String, T> table, String word) {
        return table.entrySet().stream()
                .filter(row -> word.matches(row.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
