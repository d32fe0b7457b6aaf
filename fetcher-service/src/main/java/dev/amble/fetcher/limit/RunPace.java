package dev.amble.fetcher.limit;

import dev.amble.common.job.Pace;
import dev.amble.common.message.Terms;
import java.time.Instant;
import java.time.ZoneId;

/** The pace that one run has set for a host. */
public record RunPace(String run, Instant resumedAt, Pace pace, ZoneId zone) {
    static RunPace of(Terms terms) {
        return new RunPace(terms.run(), terms.resumedAt(), terms.pace(), terms.zone());
    }

    /** Whether it must be stored for a new owner, which would otherwise assume the default pace. */
    boolean restricts() {
        return pace.multiplier() > 1 || !pace.minInterval().isZero() || pace.batch() != null || pace.dailyCap() != null;
    }
}
