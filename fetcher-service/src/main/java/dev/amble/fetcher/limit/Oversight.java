package dev.amble.fetcher.limit;

import dev.amble.common.url.Host;
import java.time.Instant;
import java.util.Optional;

/** What users and operators have said lately. It answers from memory. */
public interface Oversight {
    Rule rule(Host host);

    /** Whether all of it has been read since that reading of the monotonic clock. */
    boolean heardSince(long nanos);

    /** Whether the run has been paused, cancelled, finished or removed since it was resumed at that time. */
    boolean stopped(String run, Instant resumedAt);

    /** What keeps this process from storing or publishing answers, in words that complete "waiting for". */
    default Optional<String> fault() {
        return Optional.empty();
    }

    /** @param resetAt what the host did before this is forgotten */
    record Rule(double slow, boolean blocked, Instant resetAt) {
        public static final Rule NONE = new Rule(1, false, Instant.EPOCH);
    }
}
