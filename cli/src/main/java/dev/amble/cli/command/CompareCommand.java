package dev.amble.cli.command;

import dev.amble.cli.view.ReportView;
import dev.amble.common.api.Comparison;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        header = "Compare two runs by phase.",
        description = "%nA run that saved fewer items, or smaller images, is never called faster.%n")
public final class CompareCommand extends ClientCommand {
    @Parameters(index = "0", paramLabel = "RUN", description = RUN_HELP)
    String first = "";

    @Parameters(index = "1", paramLabel = "RUN", description = "The run to hold against it.")
    String second = "";

    @Override
    public Integer call() {
        Comparison comparison = connect().compare(first, second);
        return answer(comparison, () -> new ReportView(terminal()).comparison(comparison));
    }
}
