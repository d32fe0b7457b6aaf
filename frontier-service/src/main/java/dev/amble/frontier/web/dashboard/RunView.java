package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.RunSummary.Status;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run as the list and its own page show it. */
record RunView(RunSummary summary, @Nullable Long target, List<Progress.Wait> waits) {
    static RunView of(Progress progress) {
        return new RunView(progress.summary(), progress.target(), progress.waits());
    }

    String name() {
        return summary.job() != null ? summary.job() : requireNonNullElse(address(), summary.run());
    }

    @Nullable
    String address() {
        return summary.seed() == null
                ? null
                : summary.seed().replaceFirst("^https?://", "").replaceFirst("/$", "");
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

    @Nullable
    Duration timePerItem() {
        return summary.saved() == 0 ? null : time().dividedBy(summary.saved());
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
}
