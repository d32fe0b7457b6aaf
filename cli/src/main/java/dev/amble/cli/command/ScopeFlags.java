package dev.amble.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that limit a crawl's scope. */
final class ScopeFlags {
    @Option(names = "--limit", paramLabel = "N", description = "Save at most this many items for each seed.")
    @Nullable
    String limit;

    @Option(names = "--depth", paramLabel = "N", description = "Follow links at most this far from a seed.")
    @Nullable
    String depth;

    @Option(
            names = "--include",
            paramLabel = "REGEX",
            description = "Take only URLs in which this occurs. May be repeated.")
    List<String> include = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "REGEX",
            description = "Leave out URLs in which this occurs. May be repeated.")
    List<String> exclude = new ArrayList<>();

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "Follow links to this host too; *.example.com covers a domain. May be repeated.")
    List<String> allowHosts = new ArrayList<>();

    @Option(
            names = "--allow-action",
            paramLabel = "REGEX",
            description = "Follow links in which this occurs, although they seem to act. May be repeated.")
    List<String> allowActions = new ArrayList<>();

    @Option(
            names = "--ignore-robots-tags",
            description = "On your own site: pass over nofollow and noimageindex. robots.txt still holds.")
    boolean ignoreRobotsTags;

    @Option(
            names = "--render",
            paramLabel = "WHEN",
            description = "Use the browser: auto, always or never (default: auto for images, else never).")
    @Nullable
    String render;

    Flags addTo(Flags flags) {
        if (ignoreRobotsTags) flags.json().put("ignoreRobotsTags", true);
        return flags.with("limit", limit)
                .with("depth", depth)
                .with("include", include)
                .with("exclude", exclude)
                .with("allowHost", allowHosts)
                .with("allowAction", allowActions)
                .with("render", render);
    }
}
