package dev.amble.cli.command;

import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Words;
import dev.amble.common.api.CheckReport;
import dev.amble.common.message.Match;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "check",
        header = "Try a job on one listing and one detail page, and show what each selector matched.",
        description = "%nStores nothing. The exit status is 1 if there is a problem.%n")
public final class CheckCommand extends ClientCommand {
    private static final int WIDEST_CELL = 50;

    @Parameters(paramLabel = "JOB.yaml", description = "The job, in YAML or JSON.")
    String file = "";

    @Option(names = "--replay", paramLabel = "RUN", description = REPLAY_HELP)
    @Nullable
    String replay;

    @Override
    public Integer call() {
        ObjectNode job = UserFiles.job(file, new Flags().with("replay", replay).json(), terminal());
        CheckReport report = connect().check(job.without("out"));
        answer(report, () -> print(report));
        return report.problems().isEmpty() ? 0 : Failure.FAILED;
    }

    private void print(CheckReport report) {
        for (CheckReport.Page page : report.pages()) {
            terminal().print(page.role() + ": " + page.url());
            var table = new Table("  Key", "Selector", "Matches", "First match", "Read as");
            for (Match match : page.matches()) {
                table.row("  " + match.key(), match.selector(), match.count(), cell(match.text()), cell(match.value()));
            }
            table.printTo(terminal());
            terminal().print("");
        }
        report.problems().forEach(problem -> terminal().print("Problem: " + problem));
        if (report.problems().isEmpty()) terminal().print("No problems. Nothing was stored.");
    }

    private static String cell(@Nullable String text) {
        return text == null ? "" : Words.clipped(text, WIDEST_CELL);
    }
}
