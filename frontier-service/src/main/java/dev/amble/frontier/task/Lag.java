package dev.amble.frontier.task;

import dev.amble.common.message.Attempt;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.springframework.stereotype.Component;

/** How long outcomes have lately taken from the fetcher to here. A task is not missing while its outcome may be queued. */
@Component
public final class Lag {
    private static final Duration LONGEST = Duration.ofMinutes(1);

    private Instant caughtUpAt = Instant.EPOCH;

    /** Clocks on two machines may differ, so no one outcome counts for more than a minute. */
    public synchronized void heardOf(Attempt attempt, Instant now) {
        Duration late = Duration.between(attempt.startedAt().plusMillis(attempt.durationMillis()), now);
        caughtUpAt = Collections.max(List.of(caughtUpAt, now.plus(Collections.min(List.of(late, LONGEST)))));
    }

    synchronized Duration at(Instant now) {
        return now.isBefore(caughtUpAt) ? Duration.between(now, caughtUpAt) : Duration.ZERO;
    }
}
