package dev.amble.reveal.records.spelling;

import dev.amble.common.text.Months;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses the day part of a date. An impossible day throws {@link java.time.DateTimeException}. */
final class DayParser {
    private static final Map<String, Integer> NEAR = Map.of(
            "오늘", 0, "today", 0, "어제", -1, "yesterday", -1, "그제", -2, "그저께", -2, "내일", 1, "tomorrow", 1, "모레", 2);

    private static final String MONTH = "(?<month>[a-z]{3,9})\\.?";
    private static final String DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th)?";
    private static final String YEAR = "(?:(?:,? |-)(?<year>\\d{4}))?";
    private static final List<Pattern> WORDED = patterns(
            "(?:(?<year>\\d{4}|\\d\\d) ?년 ?)?(?<month>\\d{1,2}) ?월 ?(?<day>\\d{1,2}) ?일",
            MONTH + " " + DAY + YEAR, DAY + "(?: of |[ -])" + MONTH + YEAR);
    private static final List<Pattern> YEAR_FIRST = patterns(
            "(?<year>[12]\\d{3}) ?[-./] ?(?<month>\\d{1,2}) ?[-./] ?(?<day>\\d{1,2})\\.?",
            "(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)",
            "(?<year>)(?<month>\\d\\d)[-.](?<day>\\d\\d)",
            "(?<year>)(?<month>\\d{1,2})\\. ?(?<day>\\d{1,2})\\.");

    /** In Korea these have one reading. Elsewhere the day or the month may come first. */
    private static final List<Pattern> KOREAN_ORDER = patterns(
            "(?<year>\\d\\d)[-.] ?(?<month>\\d{1,2})[-.] ?(?<day>\\d{1,2})\\.?",
            "(?<year>)(?<month>\\d{1,2})/(?<day>\\d{1,2})");

    private static final Pattern EITHER_ORDER =
            Pattern.compile("(\\d{1,2})(?:/|[-.](?=\\d+[-.]))(\\d{1,2})(?:[-./](\\d{4}|\\d\\d))?");
    private static final ZoneId KOREA = ZoneId.of("Asia/Seoul");
    private static final int MOST_DAYS_AHEAD = 31;

    private DayParser() {}

    static Moment whole(LocalDate day, ZoneId zone) {
        ZonedDateTime start = day.atStartOfDay(zone);
        return new Moment(
                start, start.toInstant(), day.plusDays(1).atStartOfDay(zone).toInstant());
    }

    static Optional<LocalDate> inWords(String text, ZonedDateTime now) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Optional.ofNullable(NEAR.get(lower))
                .map(now.toLocalDate()::plusDays)
                .or(() -> first(WORDED, lower, now));
    }

    static Optional<LocalDate> inDigits(String text, ZonedDateTime now) {
        return first(YEAR_FIRST, text, now)
                .or(() -> now.getZone().equals(KOREA) ? first(KOREAN_ORDER, text, now) : Optional.empty())
                .or(() -> eitherOrder(text, now));
    }

    /** This year's, unless that is over a month away: in January, 12-05 is last December. */
    static LocalDate withoutYear(MonthDay day, ZonedDateTime now) {
        boolean ahead = day.atYear(now.getYear()).isAfter(now.toLocalDate().plusDays(MOST_DAYS_AHEAD));
        return LocalDate.of(now.getYear() - (ahead ? 1 : 0), day.getMonth(), day.getDayOfMonth());
    }

    private static Optional<LocalDate> first(List<Pattern> spellings, String text, ZonedDateTime now) {
        return spellings.stream()
                .map(spelling -> spelling.matcher(text))
                .filter(Matcher::matches)
                .findFirst()
                .flatMap(date -> Months.number(date.group("month"))
                        .map(month -> day(date.group("year"), month, Integer.parseInt(date.group("day")), now)));
    }

    private static Optional<LocalDate> eitherOrder(String text, ZonedDateTime now) {
        Matcher date = EITHER_ORDER.matcher(text);
        if (!date.matches()) return Optional.empty();
        int first = Integer.parseInt(date.group(1));
        int second = Integer.parseInt(date.group(2));
        String year = date.group(3);
        if ((year != null && year.length() == 2) || (first != second && first <= 12 && second <= 12)) {
            throw new Dates.NoDateException("is ambiguous; give its order with dateFormat, such as dd/MM/yyyy");
        }
        return Optional.of(day(year, Math.min(first, second), Math.max(first, second), now));
    }

    private static LocalDate day(@Nullable String year, int month, int day, ZonedDateTime now) {
        if (year == null || year.isEmpty()) return withoutYear(MonthDay.of(month, day), now);
        int number = Integer.parseInt(year);
        // Two-digit years: up to ten years ahead is this century, anything later the last one.
        int century = year.length() > 2 ? 0 : 2000 + number > now.getYear() + 10 ? 1900 : 2000;
        return LocalDate.of(century + number, month, day);
    }

    private static List<Pattern> patterns(String... regexes) {
        return Stream.of(regexes).map(Pattern::compile).toList();
    }
}
