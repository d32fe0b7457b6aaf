package dev.amble.reveal.records.spelling;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;

/**
 * A date as exactly as the site gave it.
 *
 * @param at the value to store, in the job's zone
 * @param from with {@code until}, which is left out, the span in which the true time lies
 */
public record Moment(ZonedDateTime at, Instant from, Instant until) {
    static Moment of(ZonedDateTime start, ChronoUnit precision, ZoneId zone) {
        return new Moment(
                start.withZoneSameInstant(zone),
                start.toInstant(),
                start.plus(1, precision).toInstant());
    }

    @Override
    public String toString() {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(at);
    }
}
