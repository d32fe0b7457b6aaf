package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongSeedListTest {
    private final Installation amble = Installation.shared();

    /** More than one batch of units, and more bytes than the API holds on its heap. */
    @Test
    void everySeedGetsItsUnitInOrderAndARepeatIsNoticed() {
        try (Site site = Site.start()) {
            List<String> seeds = IntStream.range(0, 10_500)
                    .mapToObj(n -> site.url("/" + n + "/" + "x".repeat(200)))
                    .toList();
            Scratch.write(amble.folder().resolve("long.txt"), "My sites\r\n" + String.join("\r\n", seeds));
            Path job = Scratch.write(amble.folder().resolve("long.yaml"), """
                    kind: pages
                    seeds: long.txt
                    pace: {cooldown: 1 hour}
                    detach: yes
                    json: yes
                    """);
            String earlier = amble.run("pages", seeds.get(10_400), "--detach").run();

            RunSummary run = amble.amble("run", job).succeeded().summary();
            amble.amble("cancel", run.run()).succeeded();

            assertThat(run.notes()).contains(seeds.get(10_400) + " was already run within the hour, in run " + earlier);
            assertThat(amble.sql()
                            .sql("select seed from history.units where run = ? order by unit")
                            .param(run.run())
                            .query(String.class)
                            .list())
                    .isEqualTo(seeds);
            assertThat(amble.awaitVerdict(run.run()).status()).isEqualTo(RunSummary.Status.CANCELLED);
            amble.awaitVerdict(earlier);
        }
    }

    @Test
    void noMoreSeedsAreOpenThanTheSettingAllowsNorInARetry() {
        try (PrivateStack narrow = PrivateStack.up(Map.of("AMBLE_OPEN_SEEDS", "1"));
                Site first = Site.start().pages(2);
                Site second = Site.start().pages(2)) {
            List<Site> both = List.of(first, second);
            both.forEach(site -> site.page("/", "<title>Start</title><a href=/page/1>One</a> <a href=/page/2>Two</a>"));
            RunSummary run = narrow.run("pages", first.url("/"), second.url("/"), "--depth", 1, "--multiplier", 0.5);
            assertThat(run.saved()).isEqualTo(4);
            assertOneAfterTheOther(first, second, Duration.ZERO);

            Duration retriedAt = Visit.now();
            both.forEach(site -> site.route("/page/2", Tier.CRAWL, visit -> Response.redirect("/moved"))
                    .page("/moved", "<title>Two</title>It has moved."));
            assertThat(narrow.run("retry", run.run()).saved()).isEqualTo(6);
            assertOneAfterTheOther(first, second, retriedAt);
        }
    }

    private static void assertOneAfterTheOther(Site first, Site second, Duration since) {
        Duration secondBegan = second.visits().stream()
                .map(Visit::at)
                .filter(at -> at.compareTo(since) > 0)
                .findFirst()
                .orElseThrow();
        assertThat(first.visits()).allSatisfy(visit -> assertThat(visit.at()).isLessThan(secondBegan));
    }

    @Test
    void aSeedPastTheLimitIsRefusedOverHttpAndOnTheTopic() {
        String request = UUID.randomUUID().toString();
        var job = Map.of("seeds", List.of("http://127.0.0.1:1/" + "x".repeat(9000)), "requestId", request);

        Api.Answer answer = amble.api().post("/api/runs", job);
        amble.kafka().send("amble.seeds", Json.write(job));

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text()).contains("8,192 characters");
        assertThat(amble.kafka().read("amble.results", request, 1).get(0).value())
                .contains("\"failed\"", "8,192 characters");
    }
}
