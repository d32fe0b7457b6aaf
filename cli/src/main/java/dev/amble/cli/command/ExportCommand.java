package dev.amble.cli.command;

import static java.util.Objects.requireNonNull;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.client.FolderCopy;
import dev.amble.cli.view.Words;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        header = "Take out a run's items, or all that a job holds.",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {
            "  amble export last --format files --out photos",
            "  amble export last --format site --out manual",
            "  amble export --job notices --format csv --out notices.csv",
            "  amble export last --format warc-full --out run.warc.gz",
            "  amble export last --format jsonl --out - | jq .title"
        })
public final class ExportCommand extends ClientCommand {
    enum Format {
        FILES,
        ZIP,
        SITE,
        MARKDOWN,
        JSONL,
        CSV,
        XLSX,
        WARC,
        WARC_FULL,
        WACZ;

        /** Whether it comes as a zip archive, and is unpacked unless the user names one. */
        boolean isTree() {
            return this == SITE || this == MARKDOWN;
        }

        String extension() {
            return this == WARC_FULL ? "warc" : toString();
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Parameters(arity = "0..1", paramLabel = "RUN", description = RUN_HELP)
    @Nullable
    String run;

    @Option(names = "--job", paramLabel = "NAME", description = "All that this job holds, instead of one run.")
    @Nullable
    String job;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "files (the default), zip, site, markdown, jsonl, csv, xlsx, warc, warc-full or wacz.")
    Format format = Format.FILES;

    @Option(names = "--text", description = "With jsonl: add each page's main text, as Markdown.")
    boolean text;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            description = {
                "files: a folder.",
                "site, markdown: a folder, or a name that ends in .zip.",
                "zip, jsonl, xlsx, warc, warc-full, wacz: a file, or - for standard output.",
                "warc-full is compressed if the name ends in .gz.",
                "csv: a folder that gets a file for each list, or a name that ends in .csv or .zip."
            })
    String out = "";

    @Override
    public Integer call() {
        if ((run == null) == (job == null)) throw Failure.usage("name either a run or --job NAME");
        if (out.equals("-") && (json || format == Format.FILES || format == Format.CSV || format.isTree())) {
            throw Failure.usage(
                    "only jsonl and warc, warc-full, wacz, xlsx or zip can go to standard output, and without --json");
        }
        if (text && format != Format.JSONL) throw Failure.usage("--text goes with --format jsonl");
        return format == Format.FILES ? copy(UserFiles.writableFolder(out)) : download(new ExportTarget(out));
    }

    private int copy(Path folder) {
        Api api = connect();
        List<String> runs = new ArrayList<>(
                job == null
                        ? List.of(oneRun(api))
                        : api.runs(job).map(RunSummary::run).toList());
        if (runs.isEmpty()) {
            throw Failure.usage("the job " + job + " has no runs; `amble runs` lists those that there are");
        }
        Collections.reverse(runs);
        long present = 0;
        long gone = 0;
        try (var copy = new FolderCopy(api, folder)) {
            if (job != null && api.run(runs.get(runs.size() - 1)).kind() == Recipe.Kind.PAGES) {
                copy.keepOnlyCurrentPages(job);
            }
            for (String each : runs) {
                FolderCopy.Count count = copy.complete(each);
                present += count.present();
                gone += count.gone();
            }
        }
        String words = "Exported " + Words.count(present, "item") + " to " + UserFiles.shown(folder);
        answer(
                Map.of("items", present, "gone", gone, "out", folder.toString()),
                () -> terminal().print(words));
        if (gone > 0) {
            throw Failure.of("the bytes of " + Words.count(gone, "item") + " are no longer in the body store");
        }
        return 0;
    }

    private int download(ExportTarget target) {
        Api api = connect();
        String name = job == null ? oneRun(api) : job;
        boolean gzip = format == Format.WARC_FULL && target.isGzipFile();
        List<Path> files = target.save(
                () -> api.export(job == null ? "runs" : "jobs", name, format.toString(), gzip, text), name, format);
        return answer(
                Map.of("files", files.stream().map(Path::toString).toList()),
                () -> files.forEach(file -> terminal().print("Wrote " + UserFiles.shown(file))));
    }

    private String oneRun(Api api) {
        RunSummary summary = api.run(requireNonNull(run));
        if (summary.endedAt() == null) {
            terminal().say("Run " + summary.run() + " has not ended, so this is only what it has so far.");
        }
        return summary.run();
    }
}
