package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs of the usual size and of ten times that: the time and the CPU for each item should stay as they are. */
class SizeBenchmark {
    private static final int ON_A_PAGE = 100;

    /** Records' pages lie on this many hosts, or the rule alone would take 42 minutes over 5,000. */
    private static final int DETAIL_HOSTS = 25;

    @Test
    void tenTimesAsLarge() {
        try (PrivateStack amble = PrivateStack.asShipped("")) {
            for (int pictures : new int[] {30, 300}) {
                try (Site site = Site.start().gallery(pictures)) {
                    measure(amble, pictures, "images", site.url("/"), "--limit", pictures, "--jitter", 0);
                }
            }
            for (int records : new int[] {500, 5000}) {
                List<Site> details = Stream.generate(SizeBenchmark::details)
                        .limit(DETAIL_HOSTS)
                        .toList();
                try (Site board = board(records, details)) {
                    Path job = Scratch.write(amble.folder().resolve("board.yaml"), """
                            name: board-%d
                            kind: records
                            seeds: [%s]
                            allowHost: [%s]
                            list: {item: li, link: a@href, next: a.next@href}
                            fields: {title: {select: h1}}
                            """.formatted(
                                    records,
                                    board.url("/?0"),
                                    details.stream().map(Site::host).collect(Collectors.joining(", "))));
                    measure(amble, records, "run", job, "--jitter", 0);
                } finally {
                    details.forEach(Site::close);
                }
            }
        }
    }

    private static void measure(PrivateStack amble, int items, Object... command) {
        var cpu = new CpuMeter(amble);
        RunSummary run = amble.run(command);
        assertThat(run.saved()).isEqualTo(items);
        Figures.print(
                "%,d %s".formatted(items, run.kind().name().toLowerCase(Locale.ROOT)),
                "%.1f s; for each, %.1f ms and %.1f ms of CPU",
                run.seconds(),
                1000 * run.seconds() / items,
                1000 * cpu.total() / items);
    }

    private static Site details() {
        return Site.start().otherwise(Tier.DETAIL, visit -> Response.html("<h1>Post " + visit.target() + "</h1>"));
    }

    private static Site board(int records, List<Site> details) {
        Site board = Site.start();
        for (int from = 0; from < records; from += ON_A_PAGE) {
            String entries = IntStream.range(from, from + ON_A_PAGE)
                    .mapToObj(n ->
                            "<li><a href=" + details.get(n % details.size()).url("/post/" + n) + ">Post</a>")
                    .collect(Collectors.joining());
            int next = from + ON_A_PAGE;
            board.page(
                    "/?" + from,
                    "<ul>" + entries + "</ul>" + (next < records ? "<a class=next href=/?" + next + ">Next</a>" : ""));
        }
        return board;
    }
}
