package dev.amble.fetcher.limit;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.job.Pace;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.message.Terms;
import dev.amble.common.url.Host;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;

/** Builds the outcomes of orders that are deferred or halted. A deferral's detail follows "waiting for". */
@Internal
public class Deferrals {
    /** Work that would wait longer goes back to the frontier, which keeps it through a restart. */
    static final Duration PATIENCE = Duration.ofSeconds(30);
    /** Deferred work returns this much early, so that the trip through the frontier adds no delay. */
    private static final Duration ROUND_TRIP = Duration.ofSeconds(3);

    private static final Duration RECONSIDER = Duration.ofMinutes(1);
    private static final Duration MOMENT = Duration.ofMillis(250);

    Deferrals() {}

    public static Outcome handedOver(Instant now) {
        return deferred(now.plus(MOMENT), Cause.LOST, "a fetcher to take over");
    }

    public static Outcome crowded(Host host, Instant now) {
        return crowded("its turn on " + host, now);
    }

    public static Outcome crowded(String what, Instant now) {
        return deferred(now.plusSeconds(1), Cause.PACE, what);
    }

    public static Outcome runStopped(Instant now) {
        return deferred(now, Cause.RUN_STOPPED, "the run to be resumed");
    }

    public static Outcome outage(String what, Instant now) {
        return deferred(now.plusSeconds(5), Cause.STORE, what);
    }

    public static Outcome stateRefused(Host host, String why) {
        return new Outcome.Halted(new Reason(
                Cause.STORE, "the state of %s cannot be kept in the table host_state (%s)".formatted(host, why)));
    }

    static Outcome blocked(Host host) {
        return new Outcome.Halted(
                new Reason(Cause.HOST_BLOCKED, host + " is blocked; `amble hosts reset " + host + "` opens it"));
    }

    static Outcome paused(Host host, String why) {
        return new Outcome.Halted(new Reason(Cause.HOST_CLOSED, host + " " + why));
    }

    static Outcome closed(Host host, Standing standing, Instant now) {
        String why = requireNonNullElse(standing.reason(), "refused a request");
        return deferred(now.plus(standing.closedFor(now)), Cause.HOST_CLOSED, host + ", which " + why);
    }

    static Optional<Outcome> closure(Host host, Standing standing, Instant now) {
        return standing.closedFor(now).compareTo(PATIENCE) > 0
                ? Optional.of(closed(host, standing, now))
                : Optional.empty();
    }

    /** Quiet hours and the daily cap hold back only the run that has them. */
    static Optional<Outcome> ofTheRun(Host host, Terms terms, Counts counts, Instant now) {
        Pace pace = terms.pace();
        Instant quietUntil =
                pace.quietHours().isEmpty() ? now : QuietPeriods.until(pace.quietHours(), terms.zone(), now);
        if (quietUntil.isAfter(now)) return Optional.of(deferred(quietUntil, Cause.PACE, "quiet hours to end"));
        Integer cap = pace.dailyCap();
        if (cap == null || counts.today(terms.zone(), now) < cap) return Optional.empty();
        Instant midnight = LocalDate.ofInstant(now, terms.zone())
                .plusDays(1)
                .atStartOfDay(terms.zone())
                .toInstant();
        return Optional.of(deferred(
                midnight, Cause.PACE, "the next day, as the daily cap of " + cap + " requests to " + host + " is met"));
    }

    /** A wait that is not {@code firm} comes from another run or an operator, and may be lifted at any time. */
    static Outcome pace(String what, Host host, Instant now, Duration wait, boolean firm) {
        Duration away = wait.minus(ROUND_TRIP);
        if (!firm && away.compareTo(RECONSIDER) > 0) away = RECONSIDER;
        return deferred(now.plus(away), Cause.PACE, what + " on " + host);
    }

    private static Outcome deferred(Instant notBefore, Cause cause, String detail) {
        return new Outcome.Deferred(notBefore, new Reason(cause, detail));
    }
}
