package dev.amble.fetcher.limit;

import dev.amble.common.url.Host;
import java.time.Instant;
import java.util.Optional;

/**
 * The outside controls on the pacer: operators' host rules, stopped runs and this process's faults. Calls do no I/O.
 */
public interface Oversight {
    Rule rule(Host host);

    /** Whether the rules and runs have been polled since that time on the monotonic clock. */
    boolean heardSince(long nanos);

    /** Whether the run has been paused, cancelled, finished or removed since it was resumed at that time. */
    boolean stopped(String run, Instant resumedAt);

    /** What prevents this process from storing or publishing responses, if anything. The text follows "waiting for". */
    default Optional<String> fault() {
        return Optional.empty();
    }

    /**
     * An operator's rule for one host.
     *
     * @param resetAt the host's refusals and failures before this are ignored
     */
    record Rule(double slow, boolean blocked, Instant resetAt) {
        public static final Rule NONE = new Rule(1, false, Instant.EPOCH);
    }
}
