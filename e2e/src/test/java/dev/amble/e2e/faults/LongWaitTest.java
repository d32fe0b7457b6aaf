package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LongWaitTest {
    @Test
    void aDaysCapOutlivesAKillAndAFullDiskPausesTheRun() {
        try (PrivateStack stack = PrivateStack.up();
                Site site = Site.start().pages(8)) {
            // Noon there, so that the day cannot end under the test.
            ZoneOffset zone =
                    ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
            var job = Map.of(
                    "kind",
                    "pages",
                    "seeds",
                    List.of(site.url("/")),
                    "depth",
                    1,
                    "zone",
                    zone.getId(),
                    "pace",
                    Map.of("multiplier", 0.5, "dailyCap", 4));
            String run = stack.api().post("/api/runs", job).as(RunSummary.class).run();
            awaitCap(stack, run);

            stack.kill();
            stack.restart();
            awaitCap(
                    stack,
                    stack.api().post("/api/runs", job).as(RunSummary.class).run());
            assertThat(site.visits()).hasSizeBetween(3, 4);

            stack.startWith(Map.of("AMBLE_MIN_FREE", "999999TB"), "replica", "frontier");
            RunSummary paused = stack.awaitVerdict(run);
            assertThat(paused.status()).isEqualTo(RunSummary.Status.PAUSED);
            assertThat(paused.reason()).contains("MB left", "amble resume " + run);
        }
    }

    private static void awaitCap(Installation amble, String run) {
        await().atMost(Installation.PATIENCE)
                .untilAsserted(() -> assertThat(amble.api()
                                .get("/api/runs/" + run + "/progress")
                                .as(Progress.class)
                                .waits())
                        .anyMatch(wait -> wait.what().contains("cap")
                                && wait.until().isAfter(Instant.now().plus(Duration.ofHours(10)))));
    }
}
