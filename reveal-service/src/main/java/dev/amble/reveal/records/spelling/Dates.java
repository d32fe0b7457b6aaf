package dev.amble.reveal.records.spelling;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a date, with or without a time. All of the text must be understood, and nothing ambiguous is guessed. */
public final class Dates {
    private static final Pattern LABEL = Pattern.compile("^" + ValueText.anyOf("""
            (?:작성|등록|게시|수정|입력|발행|업데이트)(?:일시|일자|일)? 날짜 일시
            (?:last.)?(?:posted|published|updated|modified|created)(?:.on|.at)? date
            """) + " ?:? ?");
    private static final Pattern WEEKDAY = Pattern.compile(
            "(?i)\\(?[월화수목금토일]요일\\)?|\\([월화수목금토일]\\)|\\(?\\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\\b[.,)]*");
    private static final Pattern EPOCH =
            Pattern.compile("(?:/Date\\()?(1\\d{9})(?:\\d{3}|\\.\\d+)?(?:(?:[+-]\\d{4})?\\)/)?");
    /** As C's {@code ctime} and the {@code date} command write it, with the year last. */
    private static final Pattern CTIME =
            Pattern.compile("^(\\p{Alpha}{3} \\d\\d?) (\\d\\d:\\d\\d:\\d\\d(?: \\S+)?) (\\d{4})$");

    private static final Pattern COMPACT = Pattern.compile("^((?:19|20)\\d{6})T?(\\d\\d)(\\d\\d)(\\d\\d)?(?=Z?$)");

    /** The message is a phrase that follows the quoted text. */
    public static final class NoDateException extends RuntimeException {
        NoDateException(String phrase) {
            super(phrase, null, false, false);
        }
    }

    private Dates() {}

    /**
     * @param format the only format accepted for numeric dates; words such as "yesterday" are still understood
     */
    public static Moment read(String text, @Nullable String format, ZonedDateTime now) {
        String plain = ValueText.plain(text);
        String bare = WEEKDAY.matcher(LABEL.matcher(plain).replaceFirst(""))
                .replaceAll(" ")
                .replaceAll(" +", " ")
                .strip();
        try {
            if (format == null) {
                return epoch(bare, now)
                        .or(() -> RelativeDates.read(bare, now))
                        .or(() -> spelled(bare, now, true))
                        .orElseThrow(
                                () -> new NoDateException("is not a date; if it is one, give dateFormat or regex"));
            }
            return FormattedDates.read(plain, format, now)
                    .or(() -> FormattedDates.read(bare, format, now))
                    .or(() -> RelativeDates.read(bare, now))
                    .or(() -> spelled(bare, now, false))
                    .orElseThrow(() -> new NoDateException("does not fit dateFormat " + format));
        } catch (DateTimeException e) {
            throw new NoDateException("is no day or time of the calendar; if its order differs, give dateFormat");
        }
    }

    private static Optional<Moment> epoch(String text, ZonedDateTime now) {
        Matcher epoch = EPOCH.matcher(text);
        if (!epoch.matches()) return Optional.empty();
        Instant instant = Instant.ofEpochSecond(Long.parseLong(epoch.group(1)));
        return Optional.of(Moment.of(instant.atZone(now.getZone()), ChronoUnit.SECONDS, now.getZone()));
    }

    private static Optional<Moment> spelled(String text, ZonedDateTime now, boolean inDigits) {
        String spaced = COMPACT.matcher(CTIME.matcher(text).replaceFirst("$1 $3 $2"))
                .replaceFirst(time -> "$1 $2:$3" + (time.group(4) == null ? "" : ":$4"));
        Optional<TimeOfDay> time = TimeOfDay.atEndOf(spaced);
        String day = time.map(TimeOfDay::before).orElse(spaced);
        Optional<LocalDate> date = day.isEmpty() && time.isPresent()
                ? Optional.of(now.toLocalDate())
                : DayParser.inWords(day, now).or(() -> inDigits ? DayParser.inDigits(day, now) : Optional.empty());
        ZoneId zone = now.getZone();
        return date.map(
                found -> time.map(clock -> clock.on(found, zone)).orElseGet(() -> DayParser.whole(found, zone)));
    }
}
