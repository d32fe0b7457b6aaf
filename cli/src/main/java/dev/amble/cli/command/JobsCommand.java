package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Words;
import dev.amble.common.api.JobSummary;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "jobs",
        header = "List, store and remove jobs. One with a schedule runs by it.",
        subcommands = {JobsCommand.Add.class, JobsCommand.Remove.class},
        footerHeading = ClientCommand.EXAMPLES,
        footer = {"  amble jobs add notices.yaml", "  amble jobs remove notices"})
public final class JobsCommand extends ClientCommand {
    @Override
    public Integer call() {
        List<JobSummary> jobs = connect().jobs();
        return answer(jobs, () -> print(jobs));
    }

    private void print(List<JobSummary> jobs) {
        if (jobs.isEmpty()) {
            terminal().say("No job is stored. `amble jobs add JOB.yaml` stores one.");
            return;
        }
        var table = new Table("Job", "Kind", "Schedule", "Zone", "Next run (your time)");
        jobs.forEach(
                job -> table.row(job.name(), job.kind(), job.schedule(), job.zone(), Words.moment(job.nextRunAt())));
        table.printTo(terminal());
    }

    @Command(name = "add", header = "Store a job, in place of any of the same name.")
    static final class Add extends ClientCommand {
        @Parameters(paramLabel = "JOB.yaml", description = "The job. Its variables and cookies are read now.")
        String file = "";

        @Option(names = "--out", paramLabel = "DIR", description = "The folder that its runs fill, on the local stack.")
        @Nullable
        String out;

        @Override
        public Integer call() {
            ObjectNode job = UserFiles.job(file, new Flags().with("out", out).json(), terminal());
            if (job.has("out")) UserFiles.writableFolder(job.path("out").asString());
            Api api = connect();
            JobSummary stored = api.addJob(job);
            if (stored.schedule() != null && api.isLocal()) {
                terminal()
                        .say("Warning: a schedule on the local stack stops at a reboot or `amble down`, until the stack"
                                + " starts again. To keep it going, run `amble up` from systemd (see docs/deploy.md).");
            }
            String next = stored.nextRunAt() == null
                    ? "It has no schedule."
                    : "Its next run is at " + Words.moment(stored.nextRunAt()) + ".";
            return answer(stored, () -> terminal().print("Stored " + stored.name() + ". " + next));
        }
    }

    @Command(name = "remove", header = "Remove a stored job. Its runs and records stay.")
    static final class Remove extends ClientCommand {
        @Parameters(paramLabel = "NAME", description = "The job's name.")
        String name = "";

        @Override
        public Integer call() {
            connect().removeJob(name);
            return answer(Map.of("removed", name), () -> terminal().print("Removed " + name + "."));
        }
    }
}
