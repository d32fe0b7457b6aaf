package dev.amble.cli.command;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "retry", header = "Try again what a run skipped, and follow it.")
public final class RetryCommand extends FollowingCommand {
    @Parameters(paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Option(names = "--detach", description = "Leave it running.")
    boolean detach;

    @Override
    public Integer call() {
        return follow(detach, api -> api.move(run, "retry", Map.of()));
    }
}
