package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.view.LeftOutLine;
import dev.amble.cli.view.ProgressView;
import dev.amble.cli.view.ReportView;
import dev.amble.cli.view.Words;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "show",
        header = "Show a run: its alerts, its time by phase, what found its originals, and why it stopped.")
public final class ShowCommand extends ClientCommand {
    private static final int MOST_SEEDS = 20;

    @Parameters(paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Option(names = "--timing", hidden = true, description = "Always on; taken because the other commands have it.")
    boolean timing;

    @Override
    public Integer call() {
        Api api = connect();
        RunReport report = api.report(run);
        return answer(flattened(report), () -> print(api, report));
    }

    /** The object of {@code --json}, with the report's other parts beside its fields. */
    static ObjectNode flattened(RunReport report) {
        ObjectNode fields = Json.MAPPER.valueToTree(report.summary());
        ObjectNode parts = Json.MAPPER.valueToTree(report);
        return fields.setAll(parts.without("summary"));
    }

    private void print(Api api, RunReport report) {
        RunSummary summary = report.summary();
        terminal().print(Words.verdict(summary));
        String waits = api.progress(summary.run()).waits().stream()
                .map(ProgressView::waiting)
                .collect(Collectors.joining());
        terminal()
                .print("Started " + Words.moment(summary.startedAt())
                        + (summary.job() == null ? "" : " for the job " + summary.job())
                        + (summary.seeds() == 1 ? " from " + summary.seed() : "")
                        + (summary.out() == null ? "" : ", into " + summary.out())
                        + waits);
        Words.troubles(summary).forEach(terminal()::print);
        summary.notes().forEach(note -> terminal().print("Note: " + note));
        LeftOutLine.of(summary).ifPresent(line -> terminal().print(line + " `amble why` lists each."));
        if (summary.seeds() == 0) return;
        var view = new ReportView(terminal());
        view.report(report);
        if (summary.seeds() > 1) view.units(api.units(summary.run(), MOST_SEEDS), summary.seeds());
    }
}
