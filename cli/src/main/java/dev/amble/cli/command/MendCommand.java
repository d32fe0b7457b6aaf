package dev.amble.cli.command;

import static java.util.Objects.requireNonNull;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Words;
import dev.amble.common.Internal;
import dev.amble.common.draft.JobEditor;
import dev.amble.common.draft.MendReport;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.JobFile;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Internal
@Command(
        name = "mend",
        header = "Repair a records job after its site has changed.",
        description =
                "%nFinds the values of the job's stored records in today's pages, and proposes selectors for them."
                        + " The exit status is 1 if a part cannot be repaired.%n")
public final class MendCommand extends ClientCommand {
    private static final int WIDEST_CELL = 45;

    @Parameters(paramLabel = "JOB.yaml", description = "The job, in YAML or JSON.")
    String file = "";

    @Option(names = "--write", description = "Write the confirmed repairs into the file. Its comments stay.")
    boolean write;

    @Override
    public Integer call() {
        if (file.equals("-") && write) throw Failure.usage("--write needs a file, not standard input");
        ObjectNode job = UserFiles.job(file, new Flags().json(), terminal());
        Api api = connect();
        MendReport report = api.mend(job.without("out"));
        List<MendReport.Part> repairs = report.with(MendReport.Verdict.REPAIRED);
        answer(report, () -> print(report));
        if (write && !repairs.isEmpty()) {
            rewrite(repairs);
            terminal().say("Wrote %s. Run it to collect what was missed.".formatted(file));
            if (api.jobs().stream()
                    .anyMatch(stored -> stored.name().equals(job.path("name").asString("")))) {
                terminal().say("Its schedule still runs the old job, until: amble jobs add " + Hints.quoted(file));
            }
        } else if (!repairs.isEmpty()) {
            terminal()
                    .say("Nothing was changed. To take these repairs: amble mend %s --write"
                            .formatted(Hints.quoted(file)));
        }
        return report.problem() == null
                        && report.with(MendReport.Verdict.REFUSED).isEmpty()
                ? 0
                : Failure.FAILED;
    }

    private void rewrite(List<MendReport.Part> repairs) {
        Path path = UserFiles.path(file);
        try {
            String mended = JobEditor.apply(UserFiles.read(file, terminal()), repairs);
            JobFile.resolve(
                    mended, requireNonNull(path.getParent()), System::getenv, new Flags().json(), Clock.systemUTC());
            UserFiles.write(path, mended);
        } catch (InvalidJobException e) {
            throw Failure.of(file + " was not changed: " + e.getMessage());
        }
    }

    private void print(MendReport report) {
        if (report.problem() != null) terminal().print("Nothing can be mended: " + report.problem());
        for (MendReport.Part part : report.parts()) {
            String name = String.join(".", part.path());
            switch (part.verdict()) {
                case WORKS -> terminal().print("%s: works (%s)".formatted(name, part.selector()));
                case UNTESTED -> terminal().print("%s: not tested, since %s".formatted(name, part.reason()));
                case REFUSED ->
                    terminal().print("%s: NOT REPAIRED (%s), since %s".formatted(name, part.selector(), part.reason()));
                case REPAIRED ->
                    terminal()
                            .print("%s: %s -> %s (%s)".formatted(name, part.selector(), changes(part), part.reason()));
            }
            if (part.verdict() == MendReport.Verdict.WORKS || part.values().isEmpty()) continue;
            var table = new Table("    Stored", "Today");
            part.values()
                    .forEach(pair -> table.row(
                            "    " + Words.clipped(pair.stored(), WIDEST_CELL),
                            Words.clipped(pair.today(), WIDEST_CELL)));
            table.printTo(terminal());
        }
    }

    private static String changes(MendReport.Part repair) {
        Map<String, String> keys = new LinkedHashMap<>(repair.keys());
        keys.values().removeIf(String::isEmpty);
        return keys.isEmpty() ? "removed" : YamlText.selection(keys);
    }
}
