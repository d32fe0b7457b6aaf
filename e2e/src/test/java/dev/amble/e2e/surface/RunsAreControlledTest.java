package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.HostStatus;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RunsAreControlledTest {
    private final Installation amble = Installation.shared();

    @Test
    void ctrlCPausesAndResumeFinishes() {
        var goOn = new CompletableFuture<Boolean>();
        try (Site site = Site.start().pages(3).route("/page/1", Tier.CRAWL, visit -> {
            goOn.get();
            return Response.html("<title>Late</title>");
        })) {
            Child command = amble.start("pages", site.url("/"), "--multiplier", 0.5, "--json")
                    .awaitOutput("Ctrl-C pauses");

            Child.Result stopped = command.signal("INT").finish();
            goOn.complete(true);

            String run = stopped.summary().run();
            assertThat(stopped.exit()).isEqualTo(1);
            assertThat(stopped.summary().status()).isEqualTo(RunSummary.Status.PAUSED);
            assertThat(stopped.err()).contains("amble resume " + run);
            assertThat(amble.run("resume", run.substring(0, 7)).saved()).isEqualTo(3);
        }
    }

    @Test
    void retryTakesWhatWasSkipped() {
        try (Site site = Site.start().pages(3).route("/page/2", Tier.CRAWL, visit -> Response.status(404))) {
            RunSummary first = amble.run("pages", site.url("/"), "--depth", 1, "--multiplier", 0.5);
            assertThat(amble.amble("show", first.run()).succeeded().out())
                    .contains("Skipped because", "404", site.url("/page/2"));
            site.page("/page/2", "<title>Mended</title>");

            RunSummary again = amble.run("retry", first.run());

            assertThat(List.of(first.saved(), first.skipped(), again.saved(), again.skipped()))
                    .containsExactly(2L, 1L, 3L, 0L);
        }
    }

    @Test
    void progressSaysWhatItWaitsForAndCancelEndsIt() {
        try (Site site = Site.start()
                .route("/", Tier.CRAWL, visit -> Response.status(429).with("Retry-After", "600"))) {
            String run = amble.run("pages", site.url("/"), "--detach").run();
            Child watching =
                    amble.start("watch", run).awaitOutput("waiting for").awaitOutput("until");

            assertThat(watching.output()).contains(site.host(), "until");
            await().atMost(Installation.PATIENCE)
                    .untilAsserted(() -> assertThat(amble.api()
                                    .get("/api/hosts/" + site.host())
                                    .as(HostStatus.class)
                                    .state())
                            .isEqualTo("closed"));
            Duration asked = Visit.now();
            amble.api().get("/api/runs/" + run.substring(0, 7) + "/progress?wait=500");
            assertThat(Visit.now().minus(asked)).isGreaterThanOrEqualTo(Duration.ofMillis(500));
            amble.amble("cancel", run).succeeded();

            assertThat(watching.finish().exit()).isEqualTo(1);
            assertThat(watching.output()).contains("was cancelled");
            assertThat(amble.api().post("/api/runs/" + run + "/pause", "").status())
                    .isEqualTo(409);
        }
    }

    @Test
    void aHostIsSlowedBlockedAndReset() {
        try (Site site = Site.start()) {
            amble.amble("hosts", "slow", site.url("/any/page"), 3).succeeded();
            HostStatus blocked =
                    amble.api().post("/api/hosts/" + site.host() + "/block", "").as(HostStatus.class);
            assertThat(blocked.slow()).isEqualTo(3);
            assertThat(amble.amble("hosts").succeeded().out())
                    .containsPattern(Pattern.quote(site.host()) + " +blocked +×3.0");

            HostStatus reset =
                    amble.api().post("/api/hosts/" + site.host() + "/reset", "").as(HostStatus.class);

            assertThat(reset.state()).isEqualTo("open");
            assertThat(reset.slow()).isEqualTo(1);
        }
    }
}
