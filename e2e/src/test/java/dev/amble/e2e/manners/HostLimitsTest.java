package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.HostStatus;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class HostLimitsTest {
    private final Installation amble = Installation.shared();

    @Test
    void aHostThatForbidsEverythingIsPausedWithItsBacklogKept() {
        var mended = new AtomicBoolean();
        try (Site site = Site.start().pages(17)) {
            for (int n = 1; n < 17; n++) {
                Response page = Response.html("<title>Page " + n + "</title>");
                site.route("/page/" + n, Tier.CRAWL, visit -> mended.get() ? page : Response.status(403));
            }
            RunSummary halted = amble.amble("pages", site.url("/"), "--depth", 1, "--multiplier", 0.5, "--json")
                    .summary();

            assertThat(halted.alerts()).anyMatch(alert -> alert.message().contains("12 requests in a row"));
            await().atMost(Installation.PATIENCE)
                    .untilAsserted(() -> assertThat(host(site).state()).isEqualTo("paused"));
            assertThat(site.requested())
                    .filteredOn(target -> target.startsWith("/page/"))
                    .hasSize(12);
            mended.set(true);
            assertThat(amble.run("resume", halted.run()).saved()).isEqualTo(1 + 5);
            site.assertSpaced(0.5);
        }
    }

    @Test
    void theDailyCapCountsRobotsTxtAndIsStored() {
        try (Site site = Site.start().pages(9)) {
            // Noon in the job's zone, so that the day cannot end during the test.
            ZoneOffset zone =
                    ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
            Path job = Scratch.write(amble.folder().resolve("capped.yaml"), """
                    kind: pages
                    seeds: ["%s"]
                    depth: 1
                    zone: "%s"
                    pace: {multiplier: 0.5, dailyCap: 4}
                    """.formatted(site.url("/"), zone));
            String run = amble.run("run", job, "--detach").run();

            amble.start("watch", run).awaitOutput("daily cap of 4");

            // A request is counted before the site sees it, and the count is stored later.
            await().atMost(Installation.PATIENCE).untilAsserted(() -> {
                assertThat(site.requested()).hasSize(4).startsWith("/robots.txt");
                assertThat(amble.sql()
                                .sql("select day_count from history.hosts where host = ?")
                                .param(site.host())
                                .query(Integer.class)
                                .single())
                        .isEqualTo(4);
            });
            amble.api().post("/api/runs/" + run + "/cancel", "");
        }
    }

    @Test
    void aResetEndsAClosureForTheRunThatWaits() {
        var refusals = new AtomicInteger(1);
        try (Site site = Site.start()
                .route(
                        "/",
                        Tier.CRAWL,
                        visit -> refusals.getAndDecrement() > 0
                                ? Response.status(429).with("Retry-After", "3600")
                                : Response.html("<title>Open</title>"))) {
            String run =
                    amble.run("pages", site.url("/"), "--depth", 0, "--detach").run();
            await().atMost(Installation.PATIENCE)
                    .ignoreExceptions()
                    .until(() -> host(site).state().equals("closed"));

            amble.api().post("/api/hosts/" + site.host() + "/reset", "");

            assertThat(amble.awaitVerdict(run).saved()).isEqualTo(1);
        }
    }

    private HostStatus host(Site site) {
        return amble.api().get("/api/hosts/" + site.host()).as(HostStatus.class);
    }
}
