package dev.amble.fetcher.limit;

import dev.amble.common.job.Pace;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;

/** Finds the end of a job's quiet hours. They use the zone's local time, so they follow daylight saving. */
final class QuietPeriods {
    private static final Duration LONGEST = Duration.ofDays(2);

    private QuietPeriods() {}

    /** The first moment from {@code now} on that is not quiet. */
    static Instant until(List<Pace.QuietHours> hours, ZoneId zone, Instant now) {
        Instant time = now;
        // Ranges may touch, overlap or fill the whole day.
        while (Duration.between(now, time).compareTo(LONGEST) < 0) {
            Duration left = left(hours, LocalTime.ofInstant(time, zone));
            if (left.isZero()) break;
            Instant end = time.plus(left);
            var change = zone.getRules().nextTransition(time);
            time = change != null && change.getInstant().isBefore(end) ? change.getInstant() : end;
        }
        return time;
    }

    private static Duration left(List<Pace.QuietHours> hours, LocalTime time) {
        for (Pace.QuietHours range : hours) {
            if (forwards(range.from(), time).compareTo(forwards(range.from(), range.until())) < 0) {
                return forwards(time, range.until());
            }
        }
        return Duration.ZERO;
    }

    private static Duration forwards(LocalTime from, LocalTime to) {
        Duration between = Duration.between(from, to);
        return between.isNegative() ? between.plusDays(1) : between;
    }
}
