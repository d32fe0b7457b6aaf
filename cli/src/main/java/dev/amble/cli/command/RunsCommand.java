package dev.amble.cli.command;

import static java.util.Objects.requireNonNullElse;

import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Words;
import dev.amble.common.api.RunSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "runs", header = "List the newest runs.")
public final class RunsCommand extends ClientCommand {
    @Option(names = "--job", paramLabel = "NAME", description = "Only those of this job.")
    @Nullable
    String job;

    @Option(names = "--limit", paramLabel = "N", description = "How many (default: ${DEFAULT-VALUE}).")
    int limit = 20;

    @Override
    public Integer call() {
        if (limit < 1) throw Failure.usage("--limit must be at least 1");
        List<RunSummary> runs = connect().runs(job).limit(limit).toList();
        return answer(runs, () -> print(runs));
    }

    private void print(List<RunSummary> runs) {
        if (runs.isEmpty()) {
            terminal()
                    .say(job == null ? "There are no runs yet. Try `amble demo`." : "The job " + job + " has no runs.");
            return;
        }
        var table = new Table("Run", "Started", "Status", "Kind", "Saved", "Skipped", "Time", "Job or seed");
        for (RunSummary run : runs) {
            String seeds = Words.clipped(requireNonNullElse(run.seed(), ""), 50)
                    + (run.seeds() > 1 ? " and " + (run.seeds() - 1) + " more" : "");
            table.row(
                    run.run(),
                    Words.moment(run.startedAt()),
                    run.status(),
                    run.kind() == null ? "" : Words.noun(run) + "s",
                    run.saved(),
                    run.skipped(),
                    Words.span(run.seconds()),
                    requireNonNullElse(run.job(), seeds));
        }
        table.printTo(terminal());
    }
}
