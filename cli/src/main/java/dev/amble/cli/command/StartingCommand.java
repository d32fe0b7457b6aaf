package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.client.Retries;
import dev.amble.common.api.RunSummary;
import dev.amble.common.spill.TextList;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/**
 * A command that starts a run. Its flags override the job's keys of the same camelCase name, and are validated as
 * those.
 */
abstract class StartingCommand extends FollowingCommand {
    static final String DEFAULT_OUT = "amble-out/" + UserFiles.RUN;

    private static final Duration PATIENCE = Duration.ofSeconds(3);

    @Option(
            order = 2,
            names = "--seeds",
            paramLabel = "FILE",
            description = "Read URLs from a file, one on each line; - is standard input.")
    @Nullable
    String seedsFile;

    @Option(
            order = 2,
            names = "--name",
            paramLabel = "JOB",
            description = "Remember under this name what was collected, and take only what is new next time.")
    @Nullable
    String name;

    @Option(order = 2, names = "--full", description = "Ignore what the name remembers.")
    boolean full;

    @Option(order = 2, names = "--replay", paramLabel = "RUN", description = REPLAY_HELP)
    @Nullable
    String replay;

    @Option(order = 2, names = "--keep-captures", description = "Keep every answer for replays, past the retention.")
    boolean keepCaptures;

    @Option(
            order = 2,
            names = "--multiplier",
            paramLabel = "X",
            description = "Scale the intervals between requests: 2 is half the speed. At least 0.5.")
    @Nullable
    String multiplier;

    @Option(
            order = 2,
            names = "--jitter",
            paramLabel = "F",
            description = "Add up to this share to each interval, at random (default: 0.1).")
    @Nullable
    String jitter;

    @Option(
            order = 2,
            names = "--bandwidth",
            paramLabel = "RATE",
            description = "Read no faster than this from each host, such as 2MB/s.")
    @Nullable
    String bandwidth;

    @Option(
            order = 2,
            names = "--max-time",
            paramLabel = "D",
            description = "Pause the run after this long, such as 90s, 30m or 2h.")
    @Nullable
    String maxTime;

    @Option(
            order = 2,
            names = "--cookies",
            paramLabel = "FILE",
            description = "Your own session, as a Netscape cookie file.")
    @Nullable
    String cookies;

    @Option(
            order = 2,
            names = {"--header", "-H"},
            paramLabel = "H",
            description = "Send 'Name: value' to the seeds' sites. May be repeated.")
    List<String> headers = new ArrayList<>();

    @Option(order = 2, names = "--user-agent", paramLabel = "UA", description = "Send this User-Agent.")
    @Nullable
    String userAgent;

    @Option(order = 2, names = "--detach", description = "Print the run's id and leave it running.")
    boolean detach;

    private List<String> listed = List.of();

    /** The flags that were given. {@code urls} are seeds besides those of {@code --seeds}. */
    Flags flags(List<String> urls) {
        List<String> seeds = new ArrayList<>(urls);
        if (seedsFile != null) {
            listed = UserFiles.seeds(seedsFile, terminal());
            seeds.add(listed.get(0));
        }
        if (out != null && out.isBlank()) throw Failure.usage("--out is empty; name a folder");
        var flags = new Flags()
                .with("seeds", seeds)
                .with("name", name)
                .with("out", out == null ? null : UserFiles.path(out).toString())
                .with("replay", replay)
                .with("multiplier", multiplier)
                .with("jitter", jitter)
                .with("bandwidth", bandwidth)
                .with("maxTime", maxTime)
                .with("cookies", cookies)
                .with("header", headers)
                .with("userAgent", userAgent);
        if (full) flags.json().put("full", true);
        if (keepCaptures) flags.json().put("keepCaptures", true);
        return flags;
    }

    int start(ObjectNode job) {
        String kind = job.path("kind").stringValue(job.has("list") || job.has("fields") ? "records" : "images");
        listsPictures = job.path("dryRun").asBoolean(false);
        if (!listsPictures && !job.hasNonNull("out") && kind.matches("(?i)images|files")) {
            job.put("out", UserFiles.path(DEFAULT_OUT).toString());
        }
        String folder = job.path("out").stringValue(null);
        if (folder != null) UserFiles.writableFolder(folder);
        timing = timing || job.path("timing").asBoolean(false);
        detach = detach || job.path("detach").asBoolean(false);
        json = json || job.path("json").asBoolean(false);
        // An older server does not know these keys.
        job.remove(List.of("detach", "json"));
        addListed(job);
        Api api = connect();
        if (!api.isLocal()) job.remove("out");
        // One requestId makes one run, so a request whose answer was lost can be sent again.
        job.put("requestId", UUID.randomUUID().toString());
        RunSummary run = Retries.within(PATIENCE, outage -> {}, () -> api.start(job));
        return follow(api, run, api.isLocal() ? null : folder, detach);
    }

    /**
     * Appends the seeds file's remaining seeds to the job's. They are validated already, so no JSON tree is built for
     * them.
     */
    private void addListed(ObjectNode job) {
        if (listed.size() < 2) return;
        var seeds = new TextList();
        job.path("seeds").forEach(seed -> seeds.add(seed.asString()));
        listed.stream().skip(1).forEach(seeds::add);
        job.putPOJO("seeds", seeds);
    }
}
