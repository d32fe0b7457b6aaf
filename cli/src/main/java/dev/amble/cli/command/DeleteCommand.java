package dev.amble.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Words;
import dev.amble.common.Internal;
import dev.amble.common.api.Deletion;
import dev.amble.common.job.Seeds;
import dev.amble.common.job.document.TypedDates;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "delete",
        header = "Delete runs with their items, and free their space in the store.",
        description = "%nOut folders are left alone. A job forgets what only these runs had saved.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {"  amble delete last", "  amble delete --job notices --before 90d --yes"})
@Internal
public final class DeleteCommand extends ClientCommand {
    @Parameters(arity = "0..1", paramLabel = "RUN", description = RUN_HELP)
    @Nullable
    String run;

    @Option(names = "--job", paramLabel = "NAME", description = "The runs of this job.")
    @Nullable
    String job;

    @Option(
            names = "--before",
            paramLabel = "DATE",
            description = "The runs that ended before this date or age, such as 2026-12-05 or 30d.")
    @Nullable
    String before;

    @Option(
            names = {"--yes", "-y"},
            description = "Do not ask first.")
    boolean yes;

    @Override
    public Integer call() throws IOException {
        if ((run == null) == (job == null && before == null)) {
            throw Failure.usage("name either a run, or --job NAME, --before DATE or both");
        }
        Instant endedBefore = before == null
                ? null
                : TypedDates.parse("--before", before, ZonedDateTime.now(ZoneId.systemDefault()))
                        .truncatedTo(ChronoUnit.SECONDS);
        Api api = connect();
        Deletion chosen = api.delete(run, job, endedBefore, true);
        if (chosen.runs() == 0) {
            if (endedBefore == null) {
                throw Failure.usage("the job " + job + " has no runs; `amble runs` lists those that there are");
            }
            return answer(
                    chosen, () -> terminal().print("No such run ended before " + Words.moment(endedBefore) + "."));
        }
        if (!yes) confirm(chosen);
        // By its id, since `last` may have become another run meanwhile.
        Deletion done = api.delete(run == null ? null : chosen.ids().get(0), job, endedBefore, false);
        return answer(done, () -> print(done));
    }

    private void confirm(Deletion chosen) throws IOException {
        terminal().say("Delete " + named(chosen) + "? This cannot be undone. [y/N]");
        String typed = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
        if (typed == null) throw Failure.usage("nothing was deleted: no answer came. In a script, add --yes");
        if (!Seeds.visible(typed).matches("(?i)y|yes")) throw Failure.of("nothing was deleted");
    }

    private void print(Deletion done) {
        String files = done.files() == 0 ? "" : " " + Words.count(done.files(), "file") + " left the store.";
        terminal().print("Deleted " + named(done) + "." + files);
        if (!done.pending()) return;
        terminal()
                .print(
                        done.waitsFor() == null
                                ? "Packed pages leave with the compaction that has started, usually within a minute."
                                : "Packed pages, and files that an unfinished run may share, leave once the runs that are"
                                        + " unfinished now have ended. The oldest is " + done.waitsFor() + ".");
    }

    private static String named(Deletion deletion) {
        String ids = String.join(", ", deletion.ids())
                + (deletion.runs() > deletion.ids().size() ? ", …" : "");
        String runs = deletion.runs() == 1 ? "run " + ids : Words.count(deletion.runs(), "run") + " (" + ids + ")";
        return runs + " with " + Words.count(deletion.items(), "item");
    }
}
