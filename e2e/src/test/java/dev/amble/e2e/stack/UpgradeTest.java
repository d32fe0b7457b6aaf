package dev.amble.e2e.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Digests;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

/**
 * {@code schema-4.sql} is pg_dump's copy of what Amble stored under migration 4: a run of each kind on these sites,
 * each paused halfway.
 */
class UpgradeTest {
    private static final int PORT = 18_431;
    private static final int ITEMS = 12;

    @Test
    void runsThatAnEarlierReleaseLeftHalfwayGoOn() throws IOException, SQLException {
        try (Site pages = Site.at(201, PORT).pages(ITEMS);
                Site gallery = Site.at(202, PORT).gallery(ITEMS);
                Site board = board(Site.at(203, PORT));
                PrivateStack amble = PrivateStack.up()) {
            amble.kill();
            restore(amble, "4", "schema-4.sql");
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
                    .sql("update record set key = :key, id = :id, entry_id = :id where job = 'tracked'")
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

    private static Site board(Site site) {
        var entries = new StringBuilder();
        for (int n = 1; n <= ITEMS; n++) {
            entries.append("<li><a href=/post/%d>Post</a> <time>2024-03-%02d</time>".formatted(n, 20 - n));
            site.detail("/post/" + n, "<h1>Post " + n + "</h1>");
        }
        return site.page("/", "<ul>" + entries + "</ul>");
    }

    private static void restore(Installation amble, String version, String dump) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection(amble.jdbcUrl());
                Statement sql = connection.createStatement();
                InputStream rows = UpgradeTest.class.getResourceAsStream(dump)) {
            sql.execute("drop schema history, public cascade; create schema public");
            Flyway.configure()
                    .dataSource(amble.jdbcUrl(), null, null)
                    .target(version)
                    .load()
                    .migrate();
            sql.execute(new String(rows.readAllBytes(), UTF_8));
        }
    }
}
