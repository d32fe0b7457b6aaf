package dev.amble.e2e.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.api.StoreStatus;
import dev.amble.common.text.Digests;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.util.FileSystemUtils;

/**
 * Opens what earlier versions stored. {@code schema-4.sql} is pg_dump's copy of a database under migration 4, with a run
 * of each kind paused halfway. {@code released/} holds the database and the bodies of a stack of version 0.1.0, killed
 * when it had ended one run of each kind and was in the middle of another.
 */
class UpgradeTest {
    private static final int PORT = 18_431;
    private static final int ITEMS = 12;
    private static final String ITEM_ROWS =
            "select id, run_id, kind, url, title, sha256, fields::text, saved_at from item";

    @Test
    void runsThatAnEarlierReleaseLeftHalfwayGoOn() throws IOException, SQLException {
        try (Site pages = Site.at(201, PORT).pages(ITEMS);
                Site gallery = Site.at(202, PORT).gallery(ITEMS);
                Site board = board(Site.at(203, PORT), ITEMS);
                PrivateStack amble = stoppedWith("4", "schema-4.sql")) {
            List<String> savedBefore =
                    amble.sql().sql("select url from item").query(String.class).list();
            amble.restart();

            List<String> runs =
                    amble.sql().sql("select id from run").query(String.class).list();
            runs.forEach(run ->
                    amble.api().post("/api/runs/" + run + "/resume", Map.of()).as(RunSummary.class));

            assertThat(runs.stream().map(amble::awaitVerdict)).hasSize(3).allSatisfy(run -> {
                assertThat(run.status()).isEqualTo(RunSummary.Status.COMPLETE);
                assertThat(run.saved()).isEqualTo(ITEMS);
            });
            assertThat(savedBefore).hasSizeBetween(3, 2 * ITEMS);
            for (Site site : List.of(pages, gallery, board)) {
                assertThat(site.requested())
                        .doesNotHaveDuplicates()
                        .map(site::url)
                        .doesNotContainAnyElementsOf(savedBefore);
            }
        }
    }

    @Test
    void whatTheReleaseLeftOpensWholeAndItsRunsFinish() throws IOException, SQLException, URISyntaxException {
        try (Site pages = Site.at(214, PORT + 1).pages(8);
                Site gallery = Site.at(215, PORT + 1).gallery(8);
                Site board = board(Site.at(216, PORT + 1), 8);
                PrivateStack amble = stoppedWith("5", "/released/database.sql")) {
            FileSystemUtils.copyRecursively(
                    Path.of(getClass().getResource("/released/bodies").toURI()), amble.bodies());
            List<Map<String, Object>> itemsBefore =
                    amble.sql().sql(ITEM_ROWS).query().listOfRows();
            amble.restart();

            assertThat(amble.sql().sql("select id from run").query(String.class).list())
                    .map(amble::awaitVerdict)
                    .allMatch(run -> run.status() == RunSummary.Status.COMPLETE)
                    .map(run -> run.job() + " " + run.saved())
                    .containsExactlyInAnyOrder(
                            "ended-pages 3",
                            "ended-images 3",
                            "ended-records 3",
                            "open-pages 8",
                            "open-images 8",
                            "open-records 8");
            assertThat(amble.sql().sql(ITEM_ROWS).query().listOfRows()).containsAll(itemsBefore);
            assertThat(itemsBefore)
                    .hasSize(19)
                    .filteredOn(item -> !item.get("kind").equals("records"))
                    .hasSize(13)
                    .allSatisfy(item -> {
                        byte[] body = amble.api()
                                .get("/api/items/" + item.get("id") + "/body")
                                .bytes();
                        assertThat(HexFormat.of().formatHex(Digests.sha256().digest(body)))
                                .isEqualTo(item.get("sha256"));
                    });
            assertThat(amble.api()
                            .get("/api/jobs/ended-pages/export?format=warc-full")
                            .text()
                            .lines())
                    .filteredOn("WARC-Type: resource"::equals)
                    .hasSize(3);
            assertThat(amble.sql()
                            .sql("select sha256 from item")
                            .query(String.class)
                            .list())
                    .as("the released layout")
                    .allSatisfy(hash -> assertThat(amble.bodies().resolve(hash.substring(0, 2) + "/" + hash))
                            .exists());
            assertThat(amble.api().post("/api/store/pack", "").status()).isEqualTo(204);
            assertThat(amble.api().get("/api/store").as(StoreStatus.class).packing())
                    .isTrue();
            List<Object> savedBefore =
                    itemsBefore.stream().map(item -> item.get("url")).toList();
            for (Site site : List.of(pages, gallery, board)) {
                assertThat(site.requested()).isNotEmpty().map(site::url).noneMatch(savedBefore::contains);
            }
        }
    }

    @Test
    void aRecordKeepsAKeyThatHoldsATracker() {
        Installation amble = Installation.shared();
        try (Site site = Site.start()
                .page("/", "<li><a href=/post?id=1&amp;NaPm=x>Post</a>")
                .detail("/post", "<h1>Post</h1>")) {
            String job = "{name: tracked, seeds: ['%s'], list: {item: li, link: a@href}, fields: {title: {select: h1}}}"
                    .formatted(site.url("/"));
            Supplier<RunSummary> run = () -> amble.awaitVerdict(
                    amble.api().post("/api/runs", job).as(RunSummary.class).run());
            assertThat(run.get().saved()).isEqualTo(1);
            String key = site.url("/post?NaPm=x&id=1");
            String list = amble.sql()
                    .sql("select list from record where job = 'tracked'")
                    .query(String.class)
                    .single();
            amble.sql()
                    .sql(
                            "update record set key = :key, id = :id, entry_id = :id, link_key = default, keyed_by = default"
                                    + " where job = 'tracked'")
                    .params(Map.of("key", key, "id", Digests.key("record", list, key)))
                    .update();

            assertThat(run.get())
                    .extracting(RunSummary::saved, RunSummary::unchanged)
                    .containsExactly(0L, 1L);
            assertThat(amble.sql()
                            .sql("select key from history.records where job = 'tracked'")
                            .query(String.class)
                            .list())
                    .containsExactly(key);
        }
    }

    private static Site board(Site site, int posts) {
        var entries = new StringBuilder();
        for (int n = 1; n <= posts; n++) {
            entries.append("<li><a href=/post/%d>Post</a> <time>2024-03-%02d</time>".formatted(n, 20 - n));
            site.detail("/post/" + n, "<h1>Post " + n + "</h1>");
        }
        return site.page("/", "<ul>" + entries + "</ul>");
    }

    /** A killed stack leaves PostgreSQL running. Retention is off, since the stored runs grow ever older. */
    private static PrivateStack stoppedWith(String version, String dump) throws IOException, SQLException {
        PrivateStack amble =
                PrivateStack.up(Map.of("AMBLE_RETENTION", "36500d"), "--without", "frontier,fetcher,reveal");
        try {
            amble.kill();
            restore(amble, version, dump);
            return amble;
        } catch (IOException | SQLException | RuntimeException e) {
            amble.close();
            throw e;
        }
    }

    private static void restore(Installation amble, String version, String dump) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection(amble.jdbcUrl());
                Statement sql = connection.createStatement();
                InputStream rows = UpgradeTest.class.getResourceAsStream(dump)) {
            sql.execute("drop schema if exists history, public cascade; create schema public");
            Flyway.configure()
                    .dataSource(amble.jdbcUrl(), null, null)
                    .target(version)
                    .load()
                    .migrate();
            sql.execute(new String(rows.readAllBytes(), UTF_8));
        }
    }
}
