package dev.amble.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "pages",
        header = "Save the pages of sites.",
        description = "%nStays on each seed's host, and without --depth reads its sitemaps too.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {
            "  amble pages https://example.com --out site",
            "  amble pages https://example.com/docs/ --include /docs/ --limit 500 --name docs"
        })
public final class PagesCommand extends StartingCommand {
    @Parameters(paramLabel = "URL", description = "A page to start from.")
    List<String> urls = new ArrayList<>();

    @Mixin
    ScopeFlags scope = new ScopeFlags();

    @Option(
            names = "--scope",
            paramLabel = "WHERE",
            description =
                    "Stay under the seed's path, on its host (the default), or in its domain: path, host or domain.")
    @Nullable
    String extent;

    @Option(names = "--assets", description = "Also take the styles, pictures, fonts and scripts that the pages need.")
    boolean assets;

    @Override
    public Integer call() {
        return start(scope.addTo(flags(urls))
                .with("scope", extent)
                .with("assets", assets ? "true" : null)
                .job("pages"));
    }
}
