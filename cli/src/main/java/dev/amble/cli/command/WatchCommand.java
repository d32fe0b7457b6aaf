package dev.amble.cli.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "watch",
        header = "Follow a run until it ends.",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {"  amble watch last", "  amble watch RUN --server https://amble.example.com --out photos"})
public final class WatchCommand extends FollowingCommand {
    @Parameters(paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Override
    public Integer call() {
        return follow(false, api -> api.run(run));
    }
}
