package dev.amble.e2e.captures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.Deletion;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.StoreStatus;
import dev.amble.e2e.harness.Api.Answer;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A deleted run leaves no row and no byte, and takes nothing that another run has. Others' runs would delay that. */
@Execution(ExecutionMode.SAME_THREAD)
class DeletionTest {
    private static PrivateStack amble;

    @BeforeAll
    static void start() {
        amble = PrivateStack.up();
    }

    @AfterAll
    static void stop() {
        if (amble != null) amble.close();
    }

    @Test
    void whatOnlyTheRunHadGoesAndItsJobCollectsItAgain() {
        try (Site gallery = Site.start().gallery(2);
                Site board = Site.start()) {
            String records =
                    "{name: board, seeds: ['%s'], multiplier: 0.5, list: {item: li}, key: id, fields: {id: {select: b}}}"
                            .formatted(board.url("/"));
            String pictures = "{name: pictures, seeds: ['%s'], multiplier: 0.5%s}";
            board.page("/", "<li><b>to-be-forgotten</b><li><b>still-listed</b>");
            String oldRecords = run(records).run();
            String live = run(pictures.formatted(gallery.url("/"), "")).run();
            board.page("/", "<li><b>still-listed</b><li><b>new-today</b>");
            String newRecords = run(records).run();
            String replay = run(pictures.formatted(gallery.url("/"), ", replay: " + live))
                    .run();

            assertThat(delete("/" + live + "?dryRun=true").as(Deletion.class).items())
                    .isEqualTo(2);
            assertThat(delete("?job=pictures").as(Deletion.class).files())
                    .as("the replay has them too")
                    .isZero();
            assertThat(amble.amble("delete", replay, "--yes").succeeded().out()).contains("2 files left the store");
            assertThat(amble.api().get("/api/store").as(StoreStatus.class).files())
                    .isZero();
            delete("/" + oldRecords).as(Deletion.class);

            await().atMost(Installation.PATIENCE)
                    .pollInterval(Duration.ofMillis(500))
                    .ignoreException(NoSuchFileException.class)
                    .untilAsserted(
                            () -> assertThat(segments()).doesNotContain("to-be-forgotten", gallery.host() + ":"));
            assertThat(amble.api()
                            .get("/api/runs/" + newRecords + "/export?format=warc-full")
                            .text())
                    .contains("<b>new-today</b>");
            assertThat(amble.api()
                            .get("/api/runs/" + newRecords + "/export?format=warc")
                            .text())
                    .contains("{\"id\":\"new-today\"}");
            assertThat(run(records).saved()).as("still-listed").isEqualTo(1);

            assertThat(delete("?before=2999-01-01&job=board").as(Deletion.class).runs())
                    .isEqualTo(2);
            assertThat(tablesOfRunsAndJobs())
                    .hasSizeGreaterThan(20)
                    .allSatisfy(table -> assertThat(amble.sql()
                                    .sql("select * from " + table)
                                    .query()
                                    .listOfRows())
                            .as(table)
                            .isEmpty());
        }
    }

    @Test
    void anUnfinishedRunAndAHeldStoreAreRefused() {
        try (Site site = Site.start().pages(100)) {
            String run = amble.api()
                    .post("/api/runs", Map.of("kind", "pages", "seeds", List.of(site.url("/"))))
                    .as(RunSummary.class)
                    .run();
            assertThat(delete("/" + run).text()).contains("it has not ended", "amble cancel " + run);
            amble.api().post("/api/runs/" + run + "/cancel", "").as(RunSummary.class);
            await().atMost(Installation.PATIENCE)
                    .until(() -> delete("/" + run + "?dryRun=true").status() == 200);

            assertThat(amble.api().post("/api/store/hold", "").status()).isEqualTo(204);
            assertThat(delete("/" + run).text()).contains("amble store release");
            assertThat(amble.api().post("/api/store/release", "").status()).isEqualTo(204);
            assertThat(delete("").status()).isEqualTo(400);
            assertThat(delete("?before=01/02/2026").text()).contains("write the year first");

            assertThat(delete("/" + run).as(Deletion.class).runs()).isEqualTo(1);
            assertThat(amble.api().get("/api/runs/" + run).status()).isEqualTo(404);
        }
    }

    private static RunSummary run(String job) {
        return amble.awaitVerdict(
                amble.api().post("/api/runs", job).as(RunSummary.class).run());
    }

    private static Answer delete(String rest) {
        return amble.api().send("DELETE", "/api/runs" + rest, "");
    }

    /** A table that is added later is checked too. */
    private static List<String> tablesOfRunsAndJobs() {
        return amble.sql().sql("""
                        select distinct table_name from information_schema.columns join information_schema.tables using (table_schema, table_name)
                        where table_schema = current_schema and table_type = 'BASE TABLE'
                            and column_name in ('run_id', 'unit_id', 'job')""").query(String.class).list();
    }

    private static String segments() throws IOException {
        var all = new StringBuilder();
        for (Path day : Scratch.filesIn(amble.bodies().resolve("segments"))) {
            for (Path file : Scratch.filesIn(day)) all.append(Files.readString(file, ISO_8859_1));
        }
        return all.toString();
    }
}
