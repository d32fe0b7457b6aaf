package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TakingTurnsTest {
    private final Installation amble = Installation.shared();

    private String start(Map<String, ?> job) {
        return amble.api().post("/api/runs", job).as(RunSummary.class).run();
    }

    @Test
    void aSmallRunDoesNotWaitBehindALargeOne() {
        try (Site site = Site.start().pages(200).page("/small", "<title>Small</title>")) {
            String large = start(Map.of("kind", "pages", "seeds", site.url("/"), "depth", 1, "multiplier", 0.5));
            await().atMost(Installation.PATIENCE).until(() -> site.visits().size() > 3);

            RunSummary small = amble.awaitVerdict(
                    start(Map.of("kind", "pages", "seeds", site.url("/small"), "depth", 0, "multiplier", 0.5)));

            assertThat(small.saved()).isEqualTo(1);
            assertThat(site.requested().indexOf("/small")).isLessThan(100);
            amble.api().post("/api/runs/" + large + "/cancel", "");
            site.assertSpaced(0.5);
        }
    }

    @Test
    void seedsOnOneHostRunOneAfterAnotherACooldownApart() {
        try (Site site = Site.start()
                .page("/a", "<a href=/a/more>More</a>")
                .page("/a/more", "More")
                .page("/b", "B")) {
            var pace = Map.of("multiplier", 0.5, "cooldown", "3s");

            amble.awaitVerdict(start(Map.of(
                    "kind", "pages", "seeds", List.of(site.url("/a"), site.url("/b")), "depth", 1, "pace", pace)));

            assertThat(site.requested()).containsExactly("/robots.txt", "/a", "/a/more", "/b");
            assertThat(site.visits().get(3).at().minus(site.visits().get(2).at()))
                    .isGreaterThanOrEqualTo(Duration.ofSeconds(3));
        }
    }

    @Test
    void quietHoursHoldARunUntilItsTimeIsUp() {
        try (Site site = Site.start().pages(1)) {
            LocalTime now = LocalTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MINUTES);
            var pace = Map.of("quietHours", List.of(now.minusHours(1) + "-" + now.plusHours(2)));
            String run = start(
                    Map.of("kind", "pages", "seeds", site.url("/"), "zone", "UTC", "pace", pace, "maxTime", "5s"));

            RunSummary paused = amble.awaitVerdict(run);

            assertThat(paused.reason()).contains("--max-time");
            assertThat(site.visits()).isEmpty();
        }
    }

    @Test
    void aHostThatForbidsEverythingIsPausedWithItsBacklogKept() {
        var forbidding = new AtomicBoolean(true);
        String links = IntStream.range(0, 24)
                .mapToObj(n -> "<a href=/p/" + n + ">p</a>")
                .collect(Collectors.joining());
        try (Site site = Site.start().page("/", links).file("/robots.txt", Response.status(404))) {
            site.otherwise(
                    Tier.CRAWL, visit -> forbidding.get() ? Response.status(403) : Response.html(visit.target()));
            String run = start(Map.of("kind", "pages", "seeds", site.url("/"), "depth", 1, "multiplier", 0.5));

            RunSummary halted = amble.awaitVerdict(run);
            assertThat(halted.alerts())
                    .singleElement()
                    .satisfies(alert -> assertThat(alert.message()).contains(site.host(), "403", "amble resume"));
            assertThat(site.visits()).hasSizeLessThan(20);
            forbidding.set(false);
            amble.api().post("/api/runs/" + run + "/retry", "").as(RunSummary.class);

            RunSummary finished = amble.awaitVerdict(run);
            assertThat(finished.status()).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(finished.saved()).isEqualTo(25);
        }
    }
}
