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
        header = "List, store, pause and remove jobs. One with a schedule runs by it.",
        subcommands = {
            JobsCommand.Add.class,
            JobsCommand.Pause.class,
            JobsCommand.Resume.class,
            JobsCommand.Remove.class
        },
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
        jobs.forEach(job -> table.row(
                job.name(),
                job.kind(),
                job.schedule(),
                job.zone(),
                job.paused() ? "paused" : Words.moment(job.nextRunAt())));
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
            return answer(stored, () -> terminal().print("Stored " + stored.name() + ". " + next(stored)));
        }
    }

    private static String next(JobSummary job) {
        if (job.paused()) return "Its schedule is paused, until `amble jobs resume " + Hints.quoted(job.name()) + "`.";
        return job.nextRunAt() == null
                ? "It has no schedule."
                : "Its next run is at " + Words.moment(job.nextRunAt()) + ".";
    }

    private abstract static class Move extends ClientCommand {
        @Parameters(paramLabel = "NAME", description = "The job's name.")
        String name = "";

        int move(String move) {
            JobSummary job = connect().moveJob(name, move);
            return answer(job, () -> terminal().print(next(job)));
        }
    }

    @Command(name = "pause", header = "Suspend a stored job's schedule. A run that has begun goes on.")
    static final class Pause extends Move {
        @Override
        public Integer call() {
            return move("pause");
        }
    }

    @Command(name = "resume", header = "Let a stored job's schedule go on, from now.")
    static final class Resume extends Move {
        @Override
        public Integer call() {
            return move("resume");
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
