package dev.amble.fetcher.limit;

import static java.util.Objects.requireNonNullElse;

import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Tracks a host's refusals and failures, and closes, slows or pauses the host in response. */
final class HostHealth {
    private static final int FAILURES_TO_PAUSE = 12;
    private static final int INCIDENTS_TO_PAUSE = 5;
    private static final int SUCCESSES_TO_NARROW = 10;
    private static final double WIDEN = 1.5;
    private static final double NARROW = 0.9;
    private static final double WIDEST = 16;
    private static final Duration FIRST_CLOSURE = Duration.ofSeconds(5);
    private static final Duration SHORTEST_CLOSURE = Duration.ofSeconds(1);
    private static final Duration LONGEST_AWAITED = Duration.ofHours(6);
    /** The view {@code history.hosts} has the same value. */
    private static final Duration PAUSE = Duration.ofMinutes(10);

    private static final Duration MEMORY = Duration.ofDays(1);

    private final Time time;
    private Standing standing = Standing.GOOD;
    private long incidentAt = Time.LONG_AGO;
    private int failures;
    private int successes;

    HostHealth(Time time) {
        this.time = time;
    }

    Standing standing() {
        return standing;
    }

    /** Takes the stored state unless its own is newer: the database may have been down when the host refused. */
    void inherit(Standing stored) {
        if (!stored.troubledAt().isBefore(standing.troubledAt())) standing = stored;
        Instant since = requireNonNullElse(standing.closedUntil(), standing.troubledAt());
        if (since.plus(MEMORY).isBefore(time.now())) standing = Standing.GOOD;
    }

    void forgetBefore(Instant resetAt) {
        if (!standing.equals(Standing.GOOD) && standing.troubledAt().isBefore(resetAt)) {
            standing = Standing.GOOD;
            failures = 0;
        }
    }

    /**
     * The reason, if the host is paused for a run resumed at that time. Resuming a run after the pause began ends the
     * pause.
     */
    Optional<String> halts(Instant resumedAt) {
        Instant pausedAt = standing.pausedAt();
        if (pausedAt == null) return Optional.empty();
        Instant now = time.now();
        boolean lapsed = resumedAt.isAfter(pausedAt) || pausedAt.plus(PAUSE).isBefore(now);
        if (!lapsed || standing.closedFor(now).compareTo(LONGEST_AWAITED) > 0) {
            return Optional.ofNullable(standing.reason());
        }
        failures = 0;
        standing = new Standing(
                standing.widening(), 0, standing.closedUntil(), null, standing.reason(), standing.troubledAt());
        return Optional.empty();
    }

    void hear(Signal signal, long startedAt) {
        // What was already in flight at a refusal belongs to the same incident.
        boolean news = startedAt > incidentAt;
        if (signal instanceof Signal.Refusal refusal) {
            refused(refusal, news);
        } else if (signal instanceof Signal.Failure failure) {
            failed(failure.what());
        } else if (news) {
            succeeded();
        }
    }

    private void refused(Signal.Refusal refusal, boolean newIncident) {
        Instant now = time.now();
        int incidents = standing.incidents() + (newIncident ? 1 : 0);
        Duration doubling = FIRST_CLOSURE.multipliedBy(1L << Math.min(Math.max(incidents - 1, 0), 10));
        Duration wait = Collections.max(
                List.of(requireNonNullElse(refusal.retryAfter(), doubling), SHORTEST_CLOSURE, standing.closedFor(now)));
        double widening = newIncident ? Math.min(WIDEST, standing.widening() * WIDEN) : standing.widening();
        String answered = "answered " + refusal.status();
        String reason = standing.pausedAt() == null ? answered : standing.reason();
        standing = new Standing(widening, incidents, now.plus(wait), standing.pausedAt(), reason, now);
        if (newIncident) incidentAt = time.nanos();
        successes = 0;
        if (wait.compareTo(LONGEST_AWAITED) > 0) {
            standing = standing.paused(answered + " and asked to be left alone for " + DurationText.of(wait), now);
        } else if (incidents >= INCIDENTS_TO_PAUSE) {
            standing =
                    standing.paused("refused " + incidents + " times in a row (status " + refusal.status() + ")", now);
        }
    }

    private void failed(String what) {
        successes = 0;
        if (++failures >= FAILURES_TO_PAUSE && standing.pausedAt() == null) {
            standing = standing.paused("failed " + failures + " requests in a row (" + what + ")", time.now());
        }
    }

    private void succeeded() {
        failures = 0;
        if (standing.pausedAt() != null || !standing.closedFor(time.now()).isZero()) return;
        boolean narrow = ++successes % SUCCESSES_TO_NARROW == 0;
        double widening = narrow ? Math.max(1, standing.widening() * NARROW) : standing.widening();
        standing = new Standing(widening, 0, null, null, null, standing.troubledAt());
    }
}
