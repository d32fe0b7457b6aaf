package dev.amble.common.api;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Recipe.Kind;
import dev.amble.common.message.Message;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run's status and counts: what {@code --json} prints, and the message of {@code amble.results}.
 *
 * @param alerts those that are unresolved, 100 at most
 * @param kind null for a seed that was refused
 * @param reason why it is paused or failed
 * @param notes warnings that are not alerts
 * @param seed the first of its {@code seeds}
 * @param out the folder that the local stack fills
 * @param leftOut how much was seen and not taken, by rule
 */
public record RunSummary(
        String run,
        Status status,
        long saved,
        long unchanged,
        long skipped,
        long invalid,
        long requests,
        List<Alert> alerts,
        double seconds,
        @Nullable String requestId,
        @Nullable String job,
        @Nullable Kind kind,
        @Nullable String reason,
        List<String> notes,
        @Nullable String seed,
        long seeds,
        long seedsDone,
        @Nullable String out,
        Instant startedAt,
        @Nullable Instant endedAt,
        Map<String, Long> leftOut)
        implements Message {

    /** A server of an earlier release sends no {@code leftOut}. */
    public RunSummary {
        leftOut = requireNonNullElse(leftOut, Map.of());
    }

    public RunSummary(
            String run,
            Status status,
            long saved,
            long unchanged,
            long skipped,
            long invalid,
            long requests,
            List<Alert> alerts,
            double seconds,
            @Nullable String requestId,
            @Nullable String job,
            @Nullable Kind kind,
            @Nullable String reason,
            List<String> notes,
            @Nullable String seed,
            long seeds,
            long seedsDone,
            @Nullable String out,
            Instant startedAt,
            @Nullable Instant endedAt) {
        this(
                run, status, saved, unchanged, skipped, invalid, requests, alerts, seconds, requestId, job, kind,
                reason, notes, seed, seeds, seedsDone, out, startedAt, endedAt, Map.of());
    }

    public RunSummary withFirstAlertOnly() {
        return new RunSummary(
                run,
                status,
                saved,
                unchanged,
                skipped,
                invalid,
                requests,
                alerts.stream().limit(1).toList(),
                seconds,
                requestId,
                job,
                kind,
                reason,
                List.of(),
                seed,
                seeds,
                seedsDone,
                out,
                startedAt,
                endedAt,
                leftOut);
    }

    public enum Status {
        RUNNING,
        PAUSED,
        COMPLETE,
        ALERTED,
        FAILED,
        CANCELLED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Alert(
            String kind, String message, @Nullable String url) {}
}
