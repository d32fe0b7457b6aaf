package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A run over several sites that is long enough to break things under, and the check of what it left. */
record Crawl(Installation amble, List<Site> sites, String run, Path out) implements AutoCloseable {
    private static final int SITES = 4;
    private static final int PAGES = 20;

    static Crawl start(Installation amble) {
        List<Site> sites =
                Stream.generate(() -> Site.start().pages(PAGES)).limit(SITES).toList();
        Path out = amble.folder().resolve("out-" + UUID.randomUUID());
        var job = Map.of(
                "kind",
                "pages",
                "seeds",
                sites.stream().map(site -> site.url("/")).toList(),
                "multiplier",
                0.5,
                "out",
                out.toString());
        return new Crawl(
                amble,
                sites,
                amble.api().post("/api/runs", job).as(RunSummary.class).run(),
                out);
    }

    int requests() {
        return sites.stream().mapToInt(site -> site.visits().size()).sum();
    }

    void awaitRequests(int count) {
        assertThat(count).as("a count that the crawl is sure to reach").isLessThanOrEqualTo(SITES * PAGES);
        await().atMost(Installation.PATIENCE)
                .untilAsserted(() -> assertThat(requests()).as("requests").isGreaterThanOrEqualTo(count));
    }

    void assertEachPageStoredOnceAndPolitely() {
        RunSummary verdict = amble.awaitVerdict(run);
        assertThat(verdict.status()).as("%s", verdict).isEqualTo(RunSummary.Status.COMPLETE);
        assertThat(verdict.saved()).isEqualTo(SITES * PAGES);
        assertThat(verdict.skipped()).isZero();
        assertThat(Scratch.read(out.resolve("manifest.jsonl"))
                        .lines()
                        .map(line -> Json.MAPPER.readTree(line).get("url")))
                .hasSize(SITES * PAGES)
                .doesNotHaveDuplicates();
        assertThat(amble.kafka().read("amble.results", run, 1)).isNotEmpty();
        sites.forEach(site -> site.assertSpaced(0.5));
    }

    @Override
    public void close() {
        sites.forEach(Site::close);
    }
}
