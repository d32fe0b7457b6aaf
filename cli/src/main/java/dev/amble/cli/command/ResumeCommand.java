package dev.amble.cli.command;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "resume", header = "Go on with a paused run, and follow it.")
public final class ResumeCommand extends FollowingCommand {
    @Parameters(paramLabel = "RUN", description = RUN_HELP)
    String run = "";

    @Option(
            names = "--cookies",
            paramLabel = "FILE",
            description = "New cookies for a session that has expired, as a Netscape cookie file.")
    @Nullable
    String cookies;

    @Option(names = "--detach", description = "Leave it running.")
    boolean detach;

    @Override
    public Integer call() {
        Map<String, String> details = cookies == null ? Map.of() : Map.of("cookies", UserFiles.cookies(cookies));
        return follow(detach, api -> api.move(run, "resume", details));
    }
}
