package dev.amble.cli.command;

import dev.amble.cli.view.Words;
import dev.amble.common.api.RunSummary;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cancel", header = "End a run for good, keeping what it has saved.")
public final class CancelCommand extends ClientCommand {
    @Parameters(paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Override
    public Integer call() {
        RunSummary cancelled = connect().move(run, "cancel", Map.of());
        return answer(cancelled, () -> terminal().print(Words.verdict(cancelled)));
    }
}
