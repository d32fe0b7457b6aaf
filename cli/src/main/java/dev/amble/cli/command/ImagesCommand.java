package dev.amble.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "images",
        header = "Save the original images of galleries, boards and feeds.",
        description =
                "%nFollows next pages, and from a list of albums or posts its links, two deep. Saves 100 images for"
                        + " each seed into ./amble-out/RUN unless told otherwise.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {
            "  amble images https://example.com/gallery --limit 30 --out photos",
            "  amble images --seeds boards.txt --name boards --min-px 800 --detach"
        })
public final class ImagesCommand extends StartingCommand {
    @Parameters(paramLabel = "URL", description = "A page with pictures, or with links to such pages.")
    List<String> urls = new ArrayList<>();

    @Mixin
    ScopeFlags scope = new ScopeFlags();

    @Option(
            names = "--min-px",
            paramLabel = "N",
            description = "Leave out pictures under this on the longer side (default: 200).")
    @Nullable
    String minPx;

    @Option(names = "--select", paramLabel = "CSS", description = "Look only in this part of each page.")
    @Nullable
    String select;

    @Option(
            names = "--filename",
            paramLabel = "TEMPLATE",
            description = "Name the files by a template, such as '{host}/{n}-{name}.{ext}'.")
    @Nullable
    String filename;

    @Option(
            names = "--keep",
            paramLabel = "RULE",
            split = ",",
            description =
                    "Keep the pictures that this rule would leave out; `amble why` names the rules. May be repeated.")
    List<String> keep = new ArrayList<>();

    @Option(names = "--dry-run", description = "Read the pages and list their pictures, but download none.")
    boolean dryRun;

    @Option(names = "--scroll", paramLabel = "HOW", description = "Scroll feeds by wheel or script.")
    @Nullable
    String scroll;

    @Option(names = "--cdp", paramLabel = "URL", description = "Use your own Chrome, at its debugging address.")
    @Nullable
    String cdp;

    @Override
    public Integer call() {
        return start(scope.addTo(flags(urls))
                .with("minPx", minPx)
                .with("select", select)
                .with("filename", filename)
                .with("scroll", scroll)
                .with("cdp", cdp)
                .with("keep", keep)
                .with("dryRun", dryRun ? "true" : null)
                .job("images"));
    }
}
