package dev.amble.e2e.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.FolderStore;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What nothing needs goes, and what a run may still need stays. */
class RetentionTest {
    private static final Duration YEAR = Duration.ofDays(365);
    private static PrivateStack amble;

    @BeforeAll
    static void start() {
        amble = PrivateStack.up(Map.of("AMBLE_RETENTION", "5s", "AMBLE_DELETE_RUNS_AFTER", "30"));
    }

    @AfterAll
    static void stop() {
        if (amble != null) amble.close();
    }

    @Test
    void removesAnEndedRunsWorkingDataAndSparesAnUnfinishedRuns() throws IOException {
        try (Site ended = Site.start().gallery(3);
                Site waiting = Site.start().pages(500)) {
            String paused = submit("pages", waiting);
            until(() -> count("visited") >= 499);
            amble.api().post("/api/runs/" + paused + "/pause", "").as(RunSummary.class);
            ended.file("/originals/2.jpg", Response.status(404).with("Set-Cookie", "a=b"))
                    .file("/thumbs/2.jpg", Response.status(404));
            String run = amble.awaitVerdict(submit("images", ended)).run();
            String units = "unit_id in (select id from unit where run_id = '" + run + "')";
            List<Map<String, Object>> timing = timingOf(run);
            Path older = strayBody("from before the paused run", YEAR);
            Path newer = strayBody("perhaps the paused run's", Duration.ofSeconds(6));

            until(() -> count("run where pruned") == 1 && Files.notExists(older));

            for (String table : List.of("attempt", "visited", "backlog", "candidate")) {
                assertThat(count(table + " where " + units)).as(table).isZero();
            }
            assertThat(count("skipped where retry is null and " + units)).isEqualTo(1);
            assertThat(timingOf(run)).isEqualTo(timing);
            assertThat(amble.api().post("/api/runs/" + run + "/retry", "").text())
                    .contains("retention");
            assertThat(count("visited")).as("the paused run's backlog").isGreaterThanOrEqualTo(499);
            assertThat(newer).exists();

            amble.api().post("/api/runs/" + paused + "/cancel", "").as(RunSummary.class);
            List<String> saved = amble.sql()
                    .sql("select distinct sha256 from item where kind = 'images'")
                    .query(String.class)
                    .list();
            until(() -> count("run where not pruned") == 0 && storedBodies() == saved.size());

            assertThat(newer).doesNotExist();
            assertThat(saved).allSatisfy(hash -> assertThat(pathOf(hash)).exists());
            for (String table :
                    List.of("attempt", "visited", "backlog", "claim", "task", "candidate", "session", "cookie_jar")) {
                assertThat(count(table)).as(table).isZero();
            }

            new FolderStore(amble.bodies()).setAside(saved.get(0)); // as a sweep that lost a race with a put leaves it
            until(() -> Files.exists(pathOf(saved.get(0))));

            assertThat(count("capture c where not exists (select from item i where i.sha256 = c.sha256)"))
                    .isZero();
            assertThat(count("capture where run_id = '" + run + "'")).isEqualTo(2);
            amble.sql()
                    .sql("update run set ended_at = now() - interval '31 days' where id = ?")
                    .param(run)
                    .update();
            until(() -> count("run") == 1 && storedBodies() == 0);
        }
    }

    private static String submit(String kind, Site site) {
        return amble.api()
                .post("/api/runs", Map.of("kind", kind, "seeds", List.of(site.url("/")), "multiplier", 0.5))
                .as(RunSummary.class)
                .run();
    }

    private static List<Map<String, Object>> timingOf(String run) {
        return amble.sql()
                .sql("select network_seconds, least_seconds from history.units where run = ?")
                .param(run)
                .query()
                .listOfRows();
    }

    private static Path strayBody(String text, Duration age) throws IOException {
        BodyRef body = new FolderStore(amble.bodies()).put(new ByteArrayInputStream(text.getBytes(UTF_8)));
        return Files.setLastModifiedTime(
                pathOf(body.sha256()), FileTime.from(Instant.now().minus(age)));
    }

    private static int storedBodies() {
        return Scratch.filesIn(amble.bodies()).stream()
                .filter(folder -> !folder.endsWith("partial") && !folder.endsWith("segments"))
                .mapToInt(folder -> Scratch.filesIn(folder).size())
                .sum();
    }

    private static Path pathOf(String hash) {
        return amble.bodies().resolve(hash.substring(0, 2)).resolve(hash);
    }

    private static long count(String rows) {
        return amble.sql().sql("select count(*) from " + rows).query(Long.class).single();
    }

    private static void until(Callable<Boolean> condition) {
        await().atMost(Installation.PATIENCE)
                .pollInterval(Duration.ofMillis(250))
                .until(condition);
    }
}
