package dev.amble.fetcher.limit;

import dev.amble.common.job.Pace;
import dev.amble.common.message.Terms;
import java.time.Instant;
import java.time.ZoneId;

/** The pace that one run asks of a host. */
public record RunPace(String run, Instant resumedAt, Pace pace, ZoneId zone) {
    static RunPace of(Terms terms) {
        return new RunPace(terms.run(), terms.resumedAt(), terms.pace(), terms.zone());
    }

    /** Whether a new owner, which starts from the default pace, has to be told of it. */
    boolean restricts() {
        return pace.multiplier() > 1 || !pace.minInterval().isZero() || pace.batch() != null || pace.dailyCap() != null;
    }
}
