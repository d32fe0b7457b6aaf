package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.view.Words;
import dev.amble.common.api.RunSummary;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "pause", header = "Pause a run, keeping its backlog.")
public final class PauseCommand extends ClientCommand {
    @Parameters(paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Override
    public Integer call() {
        Api api = connect();
        RunSummary paused = api.move(run, "pause", Map.of());
        return answer(
                paused,
                () -> terminal()
                        .print(Words.verdict(paused) + " Go on with "
                                + new Hints(api, paused.run()).command("resume", "") + "."));
    }
}
