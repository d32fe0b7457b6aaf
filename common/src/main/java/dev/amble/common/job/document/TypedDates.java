package dev.amble.common.job.document;

import dev.amble.common.Internal;
import java.time.Instant;
import java.time.ZonedDateTime;

/** Reads a date or an age that is no key of a job, as {@code since} is read. */
@Internal
public final class TypedDates {
    private TypedDates() {}

    /** A mistake's message starts with {@code name}. */
    public static Instant parse(String name, String text, ZonedDateTime now) {
        var place = new Place(0, name);
        if (text.isBlank()) throw place.mistake("is empty; write it like 2026-12-05 or 30d");
        return SinceParser.of(Node.Scalar.of(place, text), now);
    }
}
