package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.RunSummary.Status;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A run as the lists and its own page show it. */
record RunView(
        RunSummary summary, @Nullable Long target, List<Progress.Wait> waits, List<Progress.Transfer> transfers) {

    static RunView of(Progress progress) {
        List<Progress.Wait> waits = progress.waits().stream()
                .map(wait -> wait.host() != null && wait.what().contains(wait.host())
                        ? new Progress.Wait(wait.what(), null, wait.until())
                        : wait)
                .toList();
        return new RunView(progress.summary(), progress.target(), waits, progress.downloads());
    }

    /** A kind of job as the start form calls it. */
    static String kindWord(String kind) {
        return kind.equalsIgnoreCase("images") ? "pictures" : kind.toLowerCase(Locale.ROOT);
    }

    @Nullable
    String kind() {
        return summary.kind() == null ? null : kindWord(summary.kind().name());
    }

    String name() {
        if (summary.job() != null) return summary.job();
        return summary.seed() == null
                ? summary.run()
                : summary.seed().replaceFirst("^https?://([^/@]*@)?", "").replaceFirst("/$", "");
    }

    /** Why it is paused or failed, or else its first alert. */
    @Nullable
    String trouble() {
        if (summary.reason() != null || summary.alerts().isEmpty()) return summary.reason();
        return summary.alerts().get(0).message();
    }

    /** Unless an alert says the same. */
    @Nullable
    String ownReason() {
        String reason = summary.reason();
        return summary.alerts().stream().anyMatch(alert -> alert.message().equals(reason)) ? null : reason;
    }

    long otherSeeds() {
        return Math.max(0, summary.seeds() - 1);
    }

    long leftOutCount() {
        return summary.leftOut().values().stream().mapToLong(Long::longValue).sum();
    }

    Duration time() {
        return NumberFormats.seconds(summary.seconds());
    }

    /** For the bar; absent where no limit says how far there is to go. */
    @Nullable
    String share() {
        return target == null ? null : NumberFormats.of((double) summary.saved() / Math.max(1, target));
    }

    boolean running() {
        return summary.status() == Status.RUNNING;
    }

    boolean paused() {
        return summary.status() == Status.PAUSED;
    }

    boolean unfinished() {
        return running() || paused();
    }

    /** A host that was blocked or kept refusing leaves a backlog, whether or not the run has ended. */
    boolean resumable() {
        return paused() || (summary.status() != Status.CANCELLED && hasAlert("host_paused"));
    }

    boolean signedOut() {
        return paused() && hasAlert("session_expired");
    }

    boolean retriable() {
        return summary.status() == Status.ALERTED || (summary.status() == Status.COMPLETE && summary.skipped() > 0);
    }

    /** A job that was refused left nothing to run again. */
    boolean repeatable() {
        return !unfinished() && summary.status() != Status.FAILED;
    }

    private boolean hasAlert(String kind) {
        return summary.alerts().stream().anyMatch(alert -> alert.kind().equals(kind));
    }
}
