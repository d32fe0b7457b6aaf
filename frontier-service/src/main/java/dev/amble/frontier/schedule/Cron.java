package dev.amble.frontier.schedule;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.scheduling.support.CronExpression;

/**
 * Five cron fields in a zone. Across daylight saving it does as cron does: a time that the clocks skip runs once they
 * have jumped, a time that they repeat runs once, and a job for every hour runs in every real hour.
 */
record Cron(String expression, ZoneId zone) {

    Optional<Instant> after(Instant now) {
        return alternatives().stream()
                .flatMap(fields -> after(fields, now).stream())
                .min(Comparator.naturalOrder());
    }

    /** When both a day of the month and a weekday are given, either will do (crontab(5)). Spring would ask for both. */
    private List<String> alternatives() {
        String[] field = expression.strip().split("\\s+");
        if (field.length != 5) return List.of(expression);
        String time = "0 " + field[0] + " " + field[1] + " ";
        if (isAny(field[2]) || isAny(field[4])) return List.of(time + String.join(" ", field[2], field[3], field[4]));
        return List.of(time + field[2] + " " + field[3] + " *", time + "* " + field[3] + " " + field[4]);
    }

    private Optional<Instant> after(String fields, Instant now) {
        CronExpression cron = CronExpression.parse(fields);
        if (fields.equals("@hourly") || fields.matches("\\S+ \\S+ \\* .*")) {
            return Optional.ofNullable(cron.next(now.atZone(zone))).map(ZonedDateTime::toInstant);
        }
        return Stream.iterate(cron.next(LocalDateTime.ofInstant(now, zone)), Objects::nonNull, cron::next)
                .map(time -> time.atZone(zone).toInstant())
                .filter(now::isBefore)
                .findFirst();
    }

    private static boolean isAny(String field) {
        return field.startsWith("*") || field.equals("?");
    }
}
