package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.view.LeftOutLine;
import dev.amble.cli.view.ProgressView;
import dev.amble.cli.view.ReportView;
import dev.amble.cli.view.Terminal;
import dev.amble.cli.view.WhyView;
import dev.amble.cli.view.Words;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.RunSummary;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that waits for its run to end, and exits with the run's status. */
abstract class FollowingCommand extends ClientCommand {
    private static final int MOST_TROUBLES = 10;

    @Option(
            order = 1,
            names = "--out",
            paramLabel = "DIR",
            description = "Fill this folder as items arrive. {run} in its name stands for the run's id.")
    @Nullable
    String out;

    @Option(order = 1, names = "--timing", description = "Show where the time went, and what found each original.")
    boolean timing;

    /** Whether the run is a dry one, whose result is its list of pictures. */
    boolean listsPictures;

    /** For a command on an existing run. This process fills its {@code --out} folder. */
    int follow(boolean detach, Function<Api, RunSummary> move) {
        if (out != null) UserFiles.writableFolder(out);
        Api api = connect();
        return follow(api, move.apply(api), out, detach);
    }

    /** {@code copyTo} is a folder that this process must fill, as the frontier does not. Returns the exit status. */
    int follow(Api api, RunSummary run, @Nullable String copyTo, boolean detach) {
        Path folder = copyTo == null ? null : UserFiles.path(copyTo.replace(UserFiles.RUN, run.run()));
        String outFlag = folder == null ? "" : " --out " + Hints.quoted(UserFiles.shown(folder));
        var hints = new Hints(api, run.run());
        var view = new ProgressView(terminal(), Terminal.canRedraw());
        view.notes(run);
        if (detach && run.status() != RunSummary.Status.FAILED) {
            terminal()
                    .say("Run " + run.run() + " goes on in the background. Follow it with "
                            + hints.command("watch", outFlag) + ".");
            return answer(run, () -> terminal().print(run.run()));
        }
        var watcher = new RunWatcher(api, terminal(), view, run.run());
        if (run.status() == RunSummary.Status.RUNNING) {
            CtrlC.handle(watcher::pause);
            terminal().say("Following run " + run.run() + ". Ctrl-C pauses it.");
        }
        RunSummary last = watcher.follow(folder);
        Words.troubles(last).stream().limit(MOST_TROUBLES).forEach(terminal()::say);
        if (last.alerts().size() > MOST_TROUBLES) terminal().say(hints.command("show", "") + " has further alerts.");
        if (listsPictures && !json) new WhyView(terminal()).print(api.why(last.run(), ""));
        conclude(api, last);
        advise(last, hints, folder, outFlag);
        return last.status() == RunSummary.Status.COMPLETE ? 0 : Failure.FAILED;
    }

    private void conclude(Api api, RunSummary run) {
        if (!timing) {
            answer(run, () -> terminal().print(Words.verdict(run)));
            return;
        }
        RunReport report = api.report(run.run());
        answer(ShowCommand.flattened(report), () -> {
            terminal().print(Words.verdict(run));
            new ReportView(terminal()).report(report);
        });
    }

    private void advise(RunSummary run, Hints hints, @Nullable Path copy, String outFlag) {
        if (run.saved() > 0) {
            Path folder = copy != null || run.out() == null ? copy : Path.of(run.out());
            String where = folder == null
                    ? "Take the items out with " + hints.command("export", " --format files --out DIR") + "."
                    : "The " + Words.noun(run) + "s are in " + UserFiles.shown(folder);
            terminal().say(where);
        }
        LeftOutLine.of(run).ifPresent(line -> terminal().say(line + " " + hints.command("why", "") + " lists each."));
        if (run.status() == RunSummary.Status.PAUSED) {
            boolean signedOut =
                    run.alerts().stream().anyMatch(alert -> alert.kind().equals("session_expired"));
            terminal()
                    .say("Go on with " + hints.command("resume", (signedOut ? " --cookies FILE" : "") + outFlag) + ".");
        } else if (run.saved() > 0 && run.skipped() > 0 && !timing) {
            terminal()
                    .say(hints.command("show", "") + " says why URLs were skipped, and "
                            + hints.command("retry", outFlag) + " tries them again.");
        }
    }
}
