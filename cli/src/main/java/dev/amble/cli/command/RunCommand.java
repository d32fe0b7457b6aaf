package dev.amble.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "run",
        header = "Run a job file once.",
        description = "%nFlags take the place of the file's own keys.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {"  amble run notices.yaml --out notices", "  amble run notices.yaml --since 2026-01-01"})
public final class RunCommand extends StartingCommand {
    @Parameters(paramLabel = "JOB.yaml", description = "The job, in YAML or JSON.")
    String file = "";

    @Option(names = "--since", paramLabel = "DATE", description = "Leave out entries that are listed before this.")
    @Nullable
    String since;

    @Mixin
    ScopeFlags scope = new ScopeFlags();

    @Override
    public Integer call() {
        ObjectNode job = UserFiles.job(
                file, scope.addTo(flags(List.of())).with("since", since).json(), terminal());
        if (job.hasNonNull("schedule")) {
            terminal()
                    .say("This runs the job once. To run it by its schedule: `amble jobs add " + Hints.quoted(file)
                            + "`.");
            job.remove("schedule"); // or the frontier would say so again
        }
        return start(job);
    }
}
