package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ScheduleTest {
    private final Installation amble = Installation.shared();
    private final String name = "nightly-" + UUID.randomUUID();

    @Test
    void missedRunsAreMadeUpOnceAndNeverOverlap() {
        var goOn = new CompletableFuture<Boolean>();
        try (Site site =
                Site.start().route("/", Tier.CRAWL, visit -> Response.html("<title>" + goOn.get() + "</title>"))) {
            amble.api()
                    .post(
                            "/api/jobs",
                            Map.of(
                                    "name",
                                    name,
                                    "kind",
                                    "pages",
                                    "seeds",
                                    site.url("/"),
                                    "depth",
                                    0,
                                    "schedule",
                                    "0 0 29 2 *"))
                    .as(JsonNode.class);
            missRunsFor(30);
            await().atMost(Installation.PATIENCE).until(() -> site.requested().contains("/"));

            missRunsFor(1);
            await().atMost(Installation.PATIENCE).during(Duration.ofSeconds(3)).until(() -> runs().size() == 1);
            goOn.complete(true);

            await().atMost(Installation.PATIENCE).until(() -> runs().size() == 2);
            assertThat(amble.awaitVerdict(runs().get(1)).unchanged()).isEqualTo(1);
            assertThat(runs()).hasSize(2);
        }
    }

    @Test
    void aScheduleThatCannotRunAlerts() {
        try (Site site = Site.start().pages(50)) {
            amble.api()
                    .post(
                            "/api/jobs",
                            Map.of("name", name, "kind", "pages", "seeds", site.url("/"), "schedule", "0 0 29 2 *"))
                    .as(JsonNode.class);
            amble.kafka().send("amble.seeds", Json.write(Map.of("job", name, "seeds", List.of(site.url("/page/7")))));
            await().atMost(Installation.PATIENCE).until(() -> runs().size() == 1);
            String paused = runs().get(0);
            assertThat(amble.api()
                            .post("/api/runs/" + paused + "/pause", "")
                            .as(RunSummary.class)
                            .seed())
                    .isEqualTo(site.url("/page/7"));

            missRunsFor(1);

            await().atMost(Installation.PATIENCE).until(() -> runs().size() == 2);
            assertThat(amble.awaitVerdict(runs().get(1)).alerts())
                    .singleElement()
                    .satisfies(alert -> assertThat(alert.message()).contains(name, paused, "still paused"));
        }
    }

    private void missRunsFor(int days) {
        amble.sql()
                .sql("update job set next_run_at = now() - make_interval(days => ?) where name = ?")
                .params(days, name)
                .update();
    }

    private List<String> runs() {
        return amble.sql()
                .sql("select id from run where job = ? order by started_at")
                .param(name)
                .query(String.class)
                .list();
    }
}
