package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.client.FolderCopy;
import dev.amble.cli.client.Outage;
import dev.amble.cli.client.Retries;
import dev.amble.cli.view.ProgressView;
import dev.amble.cli.view.Terminal;
import dev.amble.cli.view.Words;
import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Polls a run until it stops running, and meanwhile copies its items to a local folder if one was asked for. */
final class RunWatcher {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** For a server of an earlier release, which answers at once. */
    private static final Duration LEAST_BETWEEN_POLLS = Duration.ofMillis(50);

    private final Api api;
    private final Terminal terminal;
    private final ProgressView view;
    private final String run;

    RunWatcher(Api api, Terminal terminal, ProgressView view, String run) {
        this.api = api;
        this.terminal = terminal;
        this.view = view;
        this.run = run;
    }

    RunSummary follow(@Nullable Path folder) {
        try (FolderCopy copy = folder == null ? null : new FolderCopy(api, folder)) {
            RunSummary last = poll(copy);
            long gone = copy == null ? 0 : patiently(() -> copy.complete(run)).gone();
            if (gone > 0) terminal.say("The server no longer keeps " + Words.count(gone, "item") + " of this run.");
            return last;
        } catch (Failure failure) {
            String out = folder == null ? "" : " --out " + Hints.quoted(UserFiles.shown(folder));
            throw Failure.of(failure.getMessage() + ". Nothing is lost; go on with "
                    + new Hints(api, run).command("watch", out));
        } finally {
            terminal.clearBar();
        }
    }

    private RunSummary poll(@Nullable FolderCopy copy) {
        Progress progress = patiently(() -> api.progress(run));
        while (true) {
            view.notes(progress.summary());
            if (progress.summary().status() != RunSummary.Status.RUNNING) return progress.summary();
            view.show(progress);
            boolean behind = copy != null && patiently(() -> copy.advance(run));
            Duration wait = behind ? Duration.ZERO : between(progress.summary());
            if (!behind) LockSupport.parkNanos(LEAST_BETWEEN_POLLS.toNanos());
            progress = patiently(() -> api.progress(run, wait));
        }
    }

    /** Counting reads a row for each seed, so a run with many seeds is polled less often. */
    private static Duration between(RunSummary summary) {
        return Duration.ofMillis(250 + summary.seeds() / 4);
    }

    private <T> T patiently(Supplier<T> call) {
        return Retries.within(
                PATIENCE,
                outage -> terminal.say(
                        "Waiting for up to %d minutes: %s.".formatted(PATIENCE.toMinutes(), outage.getMessage())),
                call);
    }

    /** The polling loop then sees the pause, and ends the command as for any other pause. */
    void pause() {
        try {
            terminal.say("Pausing. A second Ctrl-C leaves at once.");
            api.move(run, "pause", Map.of());
        } catch (Outage outage) {
            terminal.say("amble: " + outage.getMessage()
                    + ". The run is not paused, and goes on when it can; follow it with "
                    + new Hints(api, run).command("watch", ""));
            System.exit(Failure.FAILED);
        } catch (Failure endedMeanwhile) {
            terminal.say("amble: " + endedMeanwhile.getMessage());
        }
    }
}
