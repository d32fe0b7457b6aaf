package dev.amble.reveal.records.spelling;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;

/**
 * A parsed date or time, with the precision that the site gave.
 *
 * @param at the value to store, in the job's zone
 * @param from the start of the span in which the true time lies; {@code until} is its exclusive end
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
