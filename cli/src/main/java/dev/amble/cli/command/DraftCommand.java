package dev.amble.cli.command;

import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Words;
import dev.amble.common.Internal;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.YamlText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Internal
@Command(
        name = "draft",
        header = "Write a records job for the list at a URL.",
        description = "%nReads the list, its next page and a few entries: at most 15 requests. Stores nothing.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {
            "  amble draft https://example.com/board --out board.yaml",
            "  amble draft https://example.com/shop --example 'Blue mug' --example 12.50"
        })
public final class DraftCommand extends ClientCommand {
    private static final int WIDEST_CELL = 40;

    @Parameters(paramLabel = "URL", description = "The first page of the list. It may be a feed or JSON.")
    String url = "";

    @Option(
            names = "--out",
            paramLabel = "JOB.yaml",
            description = "Write the job to this new file, instead of printing it.")
    @Nullable
    String out;

    @Option(names = "--name", paramLabel = "JOB", description = "The job's name (default: made from the URL).")
    @Nullable
    String name;

    @Option(
            names = "--example",
            paramLabel = "TEXT",
            description = "A value that must become a field, and so picks the list. May be repeated.")
    List<String> examples = new ArrayList<>();

    @Option(names = "--cookies", paramLabel = "FILE", description = "Your own session, as a Netscape cookie file.")
    @Nullable
    String cookies;

    @Option(
            names = {"--header", "-H"},
            paramLabel = "H",
            description = "Send 'Name: value' to the site. May be repeated.")
    List<String> headers = new ArrayList<>();

    @Override
    public Integer call() {
        Path file = out == null ? null : newFile(out);
        ObjectNode job = new Flags()
                .with("seeds", List.of(url))
                .with("name", name)
                .with("cookies", cookies)
                .with("header", headers)
                .job("pages");
        DraftReport report = connect().draft(job, examples);
        String yaml = report.yaml() == null ? null : report.yaml() + access();
        if (yaml != null && file != null) UserFiles.write(file, yaml);
        answer(report, () -> print(report, yaml));
        return yaml == null ? Failure.FAILED : 0;
    }

    private static Path newFile(String name) {
        Path file = UserFiles.path(name);
        if (name.isBlank() || Files.isDirectory(file)) {
            throw Failure.usage("--out takes a file's name, such as board.yaml");
        }
        if (Files.exists(file)) {
            throw Failure.usage(
                    name + " exists, and a draft replaces no file; remove it, or repair it with `amble mend`");
        }
        return file;
    }

    /** Headers may be secret, so their values stay out of the file. */
    private String access() {
        var keys = new StringBuilder();
        if (cookies != null && !cookies.equals("-")) {
            keys.append("\nsession: {cookies: %s}\n"
                    .formatted(YamlText.scalar(UserFiles.path(cookies).toString())));
        }
        if (!headers.isEmpty()) {
            keys.append("\nheaders:  # set these environment variables to the values that you gave\n");
        }
        headers.stream()
                .map(header -> header.split(":", 2)[0].strip())
                .distinct()
                .forEach(header -> keys.append("  %s: '${%s}'\n"
                        .formatted(
                                YamlText.scalar(header),
                                "SITE_" + header.toUpperCase(Locale.ROOT).replaceAll("\\W", "_"))));
        return keys.toString();
    }

    /** Without {@code --out}, only the job goes to standard output, so that it can be redirected. */
    private void print(DraftReport report, @Nullable String yaml) {
        Consumer<String> tell = out == null ? terminal()::say : terminal()::print;
        if (yaml != null && out == null) yaml.lines().forEach(terminal()::print);
        if (!report.records().isEmpty()) {
            tell.accept("");
            samples(report.records().stream().limit(3).toList()).lines().forEach(tell);
        }
        if (!report.otherLists().isEmpty()) {
            tell.accept("");
            tell.accept("Other lists on the page. To draft one, give its text with --example:");
            var table = new Table("  Selector", "Entries", "Text");
            report.otherLists()
                    .forEach(list ->
                            table.row("  " + list.item(), list.entries(), Words.clipped(list.example(), WIDEST_CELL)));
            table.lines().forEach(tell);
        }
        tell.accept("");
        report.notes().forEach(note -> tell.accept("Note: " + note));
        if (yaml == null) {
            terminal().say("No job was drafted: " + report.problem());
        } else if (out != null) {
            tell.accept("Wrote %s. To collect: amble run %s --out saved".formatted(out, Hints.quoted(out)));
        }
    }

    /** A row for each field, since records often have more fields than a terminal has room for. */
    private static Table samples(List<ObjectNode> records) {
        var table = new Table(IntStream.rangeClosed(0, records.size())
                .mapToObj(n -> n == 0 ? "Field" : "Sample " + n)
                .toArray(String[]::new));
        for (String field : records.get(0).propertyNames()) {
            Stream<String> values = records.stream()
                    .map(record -> record.path(field))
                    .map(value -> Words.clipped(
                            value.isNull() ? "" : value.isValueNode() ? value.asString() : value.toString(),
                            WIDEST_CELL));
            table.row(Stream.concat(Stream.of(field), values).toArray());
        }
        return table;
    }
}
