package dev.amble.fetcher.time;

import java.time.Duration;
import java.time.Instant;

/** The fetcher's clocks: monotonic for intervals and leases, and wall time for stored values and time zones. */
public interface Time {
    /** A monotonic reading before any other, with room to add an interval or to be subtracted. */
    long LONG_AGO = Long.MIN_VALUE / 4;

    long nanos();

    Instant now();

    default Instant toInstant(long nanos) {
        return now().plusNanos(nanos - nanos());
    }

    default long toNanos(Instant instant) {
        Duration ahead = Duration.between(now(), instant);
        return nanos() + ahead.toNanos();
    }

    static Time system() {
        long origin = System.nanoTime();
        return new Time() {
            @Override
            public long nanos() {
                return System.nanoTime() - origin;
            }

            @Override
            public Instant now() {
                return Instant.now();
            }
        };
    }
}
