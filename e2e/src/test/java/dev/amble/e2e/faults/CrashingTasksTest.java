package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** A crash is staged by giving a task that is in flight the epoch of an earlier owner. */
class CrashingTasksTest {
    private final Installation amble = Installation.shared();
    private final CountDownLatch answer = new CountDownLatch(1);

    @Test
    void aTaskThatKeepsMeetingCrashesWaitsAndStillGetsThrough() {
        try (Site site = hangingSite()) {
            String run = crashUnder(site, 6);

            await().atMost(Installation.PATIENCE)
                    .until(() -> amble.sql()
                            .sql(
                                    "select exists (select from task where run_id = ? and crashes = 7 and waits_for like '%crashing%')")
                            .param(run)
                            .query(Boolean.class)
                            .single());
            answer.countDown();

            assertThat(amble.awaitVerdict(run).saved()).isOne();
        }
    }

    @Test
    void atItsEighthCrashItIsGivenUpWithThatReason() {
        try (Site site = hangingSite()) {
            RunSummary verdict = amble.awaitVerdict(crashUnder(site, 7));

            assertThat(verdict.skipped()).isOne();
            assertThat(verdict.alerts().get(0).message()).contains("8 fetchers crashed");
            assertThat(site.requested()).containsOnlyOnce("/");
        }
    }

    private Site hangingSite() {
        return Site.start().route("/", Tier.CRAWL, visit -> {
            answer.await();
            return Response.html("<title>Home</title><p>Hello");
        });
    }

    private String crashUnder(Site site, int earlierCrashes) {
        var job = Map.of("kind", "pages", "seeds", List.of(site.url("/")), "depth", 0);
        String run = amble.api().post("/api/runs", job).as(RunSummary.class).run();
        await().atMost(Installation.PATIENCE).until(() -> site.requested().contains("/"));
        amble.sql()
                .sql("update task set crashes = ?, epoch = -1 where run_id = ?")
                .params(earlierCrashes, run)
                .update();
        return run;
    }
}
