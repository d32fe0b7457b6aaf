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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows a run until it is no longer running, and fills a folder on this machine meanwhile if one is wanted. */
final class Watcher {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final long QUICKEST_POLL_MILLIS = 100;
    private static final long SLOWEST_POLL_MILLIS = 500;

    private final Api api;
    private final Terminal terminal;
    private final ProgressView view;
    private final String run;

    Watcher(Api api, Terminal terminal, ProgressView view, String run) {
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
        for (long polls = 0; ; polls++) {
            Progress progress = patiently(() -> api.progress(run));
            view.notes(progress.summary());
            if (progress.summary().status() != RunSummary.Status.RUNNING) return progress.summary();
            view.show(progress);
            if (copy != null && patiently(() -> copy.advance(run))) continue;
            // A short run is over without delay, and a long one costs the frontier little.
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(Math.min(QUICKEST_POLL_MILLIS + 2 * polls, SLOWEST_POLL_MILLIS)));
        }
    }

    private <T> T patiently(Supplier<T> call) {
        return Retries.within(
                PATIENCE,
                outage -> terminal.say(
                        "Waiting for up to %d minutes: %s.".formatted(PATIENCE.toMinutes(), outage.getMessage())),
                call);
    }

    /** The polling then sees the pause, and ends the command as for any other. */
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
