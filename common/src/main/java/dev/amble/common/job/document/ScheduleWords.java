package dev.amble.common.job.document;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Schedules as people say them, such as "every Monday at 9am", to and from five cron fields. */
@Internal
public final class ScheduleWords {
    private static final Pattern INTERVAL = Pattern.compile("(?:every )?(\\d{1,2})? ?(hours?|minutes?|시간|분)(?: ?마다)?");
    private static final Pattern DAYS_AND_TIME = Pattern.compile("(?:(?:every|each|on|weekly on|매주) )?"
            + "(?<days>(?:[a-z]{3,10}|\\p{IsHangul}{2,3})(?:(?:,? and |, ?)(?:[a-z]{3,10}|\\p{IsHangul}{2,3})){0,6})"
            + "(?: (?:at )?(?<time>.{1,30}))?");
    private static final Pattern AT_A_TIME =
            Pattern.compile("(\\d{1,2}) (\\d{1,2}) \\* \\* (\\*|1-5|[0-7](?:,[0-7])*)");
    private static final Pattern EVERY_FEW = Pattern.compile("\\*/(\\d+) \\* \\* \\* \\*|0 \\*/(\\d+) \\* \\* \\*");
    private static final Pattern BARE_TIME = Pattern.compile("[\\d:.]+");

    private ScheduleWords() {}

    /** Of text that is {@link DurationParser#plain}. Without a time, the day begins at midnight. */
    static Optional<String> cron(String words) {
        Matcher interval = INTERVAL.matcher(words);
        if (interval.matches()) return every(interval);
        Matcher said = DAYS_AND_TIME.matcher(words);
        if (!said.matches()) return Optional.empty();
        String days = said.group("days");
        List<Optional<String>> weekdays = Stream.of(days.split(",? and |, ?"))
                .map(ScheduleWords::weekdays)
                .toList();
        if (weekdays.contains(Optional.empty())) return Optional.empty();
        String field = weekdays.stream().flatMap(Optional::stream).collect(Collectors.joining(","));
        return time(said.group("time"), days.startsWith("night"))
                .map(time -> time.getMinute() + " " + time.getHour() + " * * " + field);
    }

    /** Empty for a schedule that has no short wording. */
    public static Optional<String> of(String cron) {
        if (cron.equals("0 * * * *")) return Optional.of("every hour");
        Matcher few = EVERY_FEW.matcher(cron);
        if (few.matches()) {
            String words = few.group(1) != null ? few.group(1) + " minutes" : few.group(2) + " hours";
            return Optional.of("every " + words).filter(said -> cron(said).equals(Optional.of(cron)));
        }
        Matcher at = AT_A_TIME.matcher(cron);
        if (!at.matches()) return Optional.empty();
        String days = switch (at.group(3)) {
            case "*" -> "day";
            case "1-5" -> "weekday";
            default ->
                Stream.of(at.group(3).split(","))
                        .map(day -> DayOfWeek.SUNDAY
                                .plus(Long.parseLong(day))
                                .getDisplayName(TextStyle.FULL, Locale.ENGLISH))
                        .collect(Collectors.joining(" and "));
        };
        return Optional.of(
                "every " + days + " at " + LocalTime.of(Integer.parseInt(at.group(2)), Integer.parseInt(at.group(1))));
    }

    /** Cron starts counting anew each hour and day, so only their divisors give even intervals. */
    private static Optional<String> every(Matcher interval) {
        int count = Integer.parseInt(requireNonNullElse(interval.group(1), "1"));
        boolean hours = interval.group(2).matches("hours?|시간");
        int whole = hours ? 24 : 60;
        if (count == 0 || whole % count != 0) return Optional.empty();
        String field = count == 1 ? "*" : count == whole ? "0" : "*/" + count;
        return Optional.of(hours ? "0 " + field + " * * *" : field + " * * * *");
    }

    private static Optional<String> weekdays(String word) {
        if (word.matches("day|daily|night|nightly|매일")) return Optional.of("*");
        if (word.matches("weekdays?|평일")) return Optional.of("1-5");
        if (word.matches("weekends?|주말")) return Optional.of("6,0");
        return Stream.of(DayOfWeek.values())
                .filter(day -> day.getDisplayName(TextStyle.FULL, Locale.KOREAN).equals(word)
                        || day.name().toLowerCase(Locale.ROOT).concat("s").startsWith(word))
                .map(day -> String.valueOf(day.getValue() % 7))
                .findFirst();
    }

    /** At night, 11 is 23:00 and 12 is midnight. */
    private static Optional<LocalTime> time(@Nullable String text, boolean night) {
        if (text == null) return Optional.of(LocalTime.MIDNIGHT);
        boolean shifts = night && BARE_TIME.matcher(text).matches() && !text.startsWith("0");
        return TimeOfDayParser.time(text)
                .map(time -> shifts && time.getHour() >= 6 && time.getHour() <= 12 ? time.plusHours(12) : time);
    }
}
