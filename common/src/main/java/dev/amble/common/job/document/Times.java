package dev.amble.common.job.document;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Pace;
import dev.amble.common.job.document.Node.Scalar;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.scheduling.support.CronExpression;

/** Durations, moments, zones and schedules as a job spells them. */
final class Times {
    private static final Pattern SPAN = Pattern.compile("\\G\\s*(\\d{1,9}(?:\\.\\d{1,9})?)\\s*([a-z]+)");
    private static final Map<String, Duration> UNITS = Map.of(
            "ms", Duration.ofMillis(1),
            "s|secs?|seconds?", Duration.ofSeconds(1),
            "m|mins?|minutes?", Duration.ofMinutes(1),
            "h|hrs?|hours?", Duration.ofHours(1),
            "d|days?", Duration.ofDays(1),
            "w|weeks?", Duration.ofDays(7));
    private static final Duration LONGEST = Duration.ofDays(36_500);
    private static final Pattern MOMENT = Pattern.compile(
            "(\\d{4})[-./] ?(\\d{1,2})[-./] ?(\\d{1,2})\\.?(?:[T ](\\d\\d:\\d\\d[\\d:.]*) ?(Z|[+-][\\d:]+)?)?");
    private static final Pattern HOURS =
            Pattern.compile("([01]?\\d|2[0-3]):([0-5]\\d) *[-–~] *([01]?\\d|2[0-3]|24(?=:00)):([0-5]\\d)");
    private static final Map<String, String> CRON_WORDS =
            Map.of("@hourly", "0 * * * *", "@daily", "0 0 * * *", "@weekly", "0 0 * * 0", "@monthly", "0 0 1 * *");

    private Times() {}

    static Duration duration(Scalar value) {
        return span(value.text())
                .orElseThrow(
                        () -> value.wrong("is not a duration; write it with a unit, like 500ms, 1.5s, 30m or 1h30m"));
    }

    static Duration positiveDuration(Scalar value) {
        Duration duration = duration(value);
        if (duration.isZero()) {
            throw value.wrong("leaves no time; write a longer one, like 30m");
        }
        return duration;
    }

    private static Optional<Duration> span(String text) {
        Matcher part = SPAN.matcher(text);
        double millis = 0;
        int end = 0;
        while (part.find()) {
            Optional<String> unit =
                    UNITS.keySet().stream().filter(part.group(2)::matches).findFirst();
            if (unit.isEmpty()) {
                return Optional.empty();
            }
            millis += Double.parseDouble(part.group(1))
                    * unit.map(UNITS::get).orElseThrow().toMillis();
            end = part.end();
        }
        return (end == text.length() || text.equals("0")) && millis <= LONGEST.toMillis()
                ? Optional.of(Duration.ofMillis(Math.round(millis)))
                : Optional.empty();
    }

    static Instant since(Scalar value, ZonedDateTime now) {
        return span(value.text())
                .map(age -> now.toInstant().minus(age))
                .or(() -> moment(value.text(), now.getZone()))
                .orElseThrow(() -> value.wrong("is not a date; write it like 2026-12-05, 2026-12-05 14:30 or 7d"));
    }

    private static Optional<Instant> moment(String text, ZoneId zone) {
        Matcher moment = MOMENT.matcher(text);
        if (!moment.matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(LocalDate.of(number(moment, 1), number(moment, 2), number(moment, 3))
                    .atTime(LocalTime.parse(requireNonNullElse(moment.group(4), "00:00")))
                    .atZone(moment.group(5) == null ? zone : ZoneOffset.of(moment.group(5)))
                    .toInstant());
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    static ZoneId zone(Scalar value) {
        try {
            return ZoneId.of(value.text());
        } catch (DateTimeException e) {
            String nearest = ZoneId.SHORT_IDS.getOrDefault(value.text(), "Asia/Seoul");
            if (value.text().length() > 4) {
                nearest = Spelling.nearest(value.text(), new TreeSet<>(ZoneId.getAvailableZoneIds()));
            }
            throw value.wrong("is not a time zone; write a name such as " + nearest);
        }
    }

    static Pace.QuietHours quietHours(Scalar value) {
        Matcher hours = HOURS.matcher(value.text());
        if (!hours.matches()) {
            throw value.wrong("is not a span of the day; write it like \"09:00-18:00\"");
        }
        return new Pace.QuietHours(
                LocalTime.of(number(hours, 1), number(hours, 2)),
                LocalTime.of(number(hours, 3) % 24, number(hours, 4)));
    }

    /** Five fields, with single spaces. */
    static String cron(Scalar value) {
        String cron = String.join(
                " ", CRON_WORDS.getOrDefault(value.text(), value.text()).split("\\s+"));
        if (!CronExpression.isValidExpression("0 " + cron)) {
            throw value.wrong("is not a schedule; write minute, hour, day, month and weekday, like \"0 4 * * *\"");
        }
        if (CronExpression.parse("0 " + cron).next(LocalDate.EPOCH.atStartOfDay()) == null) {
            throw value.wrong("names a day that never comes; check the day and the month");
        }
        return cron;
    }

    private static int number(Matcher matcher, int group) {
        return Integer.parseInt(matcher.group(group));
    }
}
