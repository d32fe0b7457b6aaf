package dev.amble.cli.command;

import dev.amble.common.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Internal
@Command(
        name = "files",
        header = "Save the documents, archives, audio and video of a page and its posts.",
        description = "%nFollows next pages, and links two deep. Saves into ./amble-out/RUN unless told otherwise.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {
            "  amble files https://example.com/board --type pdf,hwp --out papers",
            "  amble files https://example.com/podcast.xml --name podcast --bandwidth 2MB/s"
        })
public final class FilesCommand extends StartingCommand {
    @Parameters(paramLabel = "URL", description = "A page or a feed with files, or with links to such pages.")
    List<String> urls = new ArrayList<>();

    @Mixin
    ScopeFlags scope = new ScopeFlags();

    @Option(
            names = "--type",
            paramLabel = "TYPES",
            description =
                    "Extensions, and the words document, archive, audio and video (the default), picture, software or all.")
    List<String> types = new ArrayList<>();

    @Option(names = "--max-size", paramLabel = "SIZE", description = "Leave out a file that is larger (default: 2GB).")
    @Nullable
    String maxSize;

    @Option(
            names = "--max-bytes",
            paramLabel = "SIZE",
            description = "For each seed, begin no further file on a host that has given this much.")
    @Nullable
    String maxBytes;

    @Override
    public Integer call() {
        return start(scope.addTo(flags(urls))
                .with("type", types)
                .with("maxSize", maxSize)
                .with("maxBytes", maxBytes)
                .job("files"));
    }
}
