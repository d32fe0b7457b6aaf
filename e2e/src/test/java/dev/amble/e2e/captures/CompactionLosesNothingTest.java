package dev.amble.e2e.captures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.capture.SegmentLog;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.store.PackedStore;
import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.SegmentStore;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.SeaweedFs;
import dev.amble.frontier.retention.Cleanup;
import dev.amble.frontier.retention.Compactor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Two runs are written, one is deleted, and the store is compacted. At each write of the writer and the compactor in turn,
 * the process is killed, or a third run meets the bytes that are about to go.
 */
@Execution(ExecutionMode.SAME_THREAD)
class CompactionLosesNothingTest {
    private static final long SEED = Long.getLong("seed", 16);
    private static final String DELETED = "only the deleted run has this";
    private static final String MET_AGAIN = "the deleted run had this, and a later run may";

    private static String url;
    private static SingleConnectionDataSource database;
    private static JdbcClient sql;

    private PrunableStore store;
    private final List<Page> confirmed = new ArrayList<>();

    private record Page(String run, UUID id, String text) {
        Page(String run, String text) {
            this(run, UUID.randomUUID(), text);
        }

        BodyRef body() {
            return BodyRef.of(text.getBytes(ISO_8859_1), text.length());
        }

        CapturedExchange exchange() {
            var request = new HttpHead("GET / HTTP/1.1", List.of());
            var response = new HttpHead("HTTP/1.1 200 OK", List.of());
            return new CapturedExchange(
                    id, "http://" + run + ".test/", Instant.EPOCH, request, response, body(), false);
        }
    }

    @BeforeAll
    static void makeDatabase() {
        Installation amble = Installation.shared();
        amble.sql().sql("create database compaction").update();
        amble.sql()
                .sql("alter database compaction set synchronous_commit = off")
                .update();
        url = amble.jdbcUrl().replaceFirst("/[^/?]+\\?", "/compaction?");
        Flyway.configure().dataSource(url, null, null).load().migrate();
        database = new SingleConnectionDataSource(url, true);
        sql = JdbcClient.create(database);
    }

    @AfterAll
    static void close() {
        database.destroy();
    }

    @Test
    void inAFolder(@TempDir Path folder) throws IOException, SQLException {
        store = PrunableStore.at(folder.toString());
        atEveryStep(Steps::kill);
        atEveryStep(this::meetTheSameBytes);
    }

    @Test
    void onS3(@TempDir Path folder) throws IOException, SQLException {
        try (var s3 = new SeaweedFs(folder)) {
            store = s3.store();
            atEveryStep(Steps::kill);
        }
    }

    private void atEveryStep(Runnable action) throws IOException, SQLException {
        int step = 0;
        while (survives(new Steps(step, action))) step++;
        assertThat(step).as("steps").isGreaterThan(15);
    }

    /** Returns false once the chosen step lies past the last. */
    private boolean survives(Steps steps) throws IOException, SQLException {
        sql.sql(
                        "delete from capture; delete from packed_body; delete from segment_removal; delete from alert; delete from run")
                .update();
        segments().forEach(store.segments()::delete);
        confirmed.clear();
        var random = new Random(SEED);
        List<String> texts = Stream.generate(
                        () -> Long.toString(random.nextLong()).repeat(1 + random.nextInt(200)))
                .limit(3)
                .toList();

        write(steps, new Page("gone", DELETED), new Page("gone", texts.get(0)), new Page("kept", texts.get(1)));
        write(
                steps,
                new Page("kept", texts.get(0)),
                new Page("gone", MET_AGAIN),
                new Page("gone", texts.get(2)),
                new Page("kept", texts.get(1)));
        // This body outlives its capture.
        BodyRef evidence = new Page("kept", texts.get(2)).body();
        sql.sql("insert into run (id, status, started_at, resumed_at) values ('kept', 'complete', now(), now())")
                .update();
        sql.sql("insert into alert (run_id, kind, message, sha256) values ('kept', 'invalid', '', ?)")
                .param(evidence.sha256())
                .update();
        sql.sql("insert into segment_removal select distinct segment, true from capture where run_id = 'gone'")
                .update();
        sql.sql("delete from capture where run_id = 'gone'").update();
        confirmed.removeIf(page -> page.run().equals("gone"));

        try (Connection connection = DriverManager.getConnection(url)) {
            compact(steps.watch(store), steps.watch(connection), Duration.ofHours(1));
        } catch (Steps.Killed expected) {
            assertThat(steps.reached()).isTrue();
        }
        assertAllIsThere(evidence, texts.get(2));

        for (int later = 1; later <= 2; later++) {
            compact(
                    store,
                    database.getConnection(),
                    Compactor.GRACE.plusHours(2).multipliedBy(later));
        }
        assertAllIsThere(evidence, texts.get(2));
        for (UUID segment : segments()) {
            try (InputStream bytes = store.segments().open(segment)) {
                assertThat(new String(bytes.readAllBytes(), ISO_8859_1)).doesNotContain(DELETED, "gone.test");
            }
        }
        return steps.reached();
    }

    /** A group that was not confirmed is written again, as its tasks would be fetched again. */
    private void write(Steps steps, Page... pages) {
        List<Page> group = List.of(pages);
        try (var log = new SegmentLog(steps.watch(store).segments(), Clock.systemUTC())) {
            confirm(group, log);
        } catch (Steps.Killed expected) {
            steps.restart();
        }
        if (confirmed.containsAll(group)) return;
        try (var log = new SegmentLog(store.segments(), Clock.systemUTC())) {
            confirm(group, log);
        }
    }

    private void confirm(List<Page> group, SegmentLog log) {
        List<Locator> heads = log.write(group.stream()
                .map(page -> SegmentEntry.packed(page.exchange(), page.text().getBytes(ISO_8859_1)))
                .toList());
        for (int n = 0; n < heads.size(); n++) {
            Page page = group.get(n);
            Locator head = heads.get(n);
            sql.sql("insert into capture values (?, ?, now(), ?, 200, false, ?, ?, ?, ?)")
                    .params(
                            page.run(),
                            page.id(),
                            page.id(),
                            page.body().sha256(),
                            head.segment(),
                            head.offset(),
                            head.length())
                    .update();
            sql.sql("insert into packed_body values (?, ?, ?, ?) on conflict do nothing")
                    .params(
                            page.body().sha256(),
                            head.segment(),
                            head.followedBy(page.body()).offset(),
                            page.text().length())
                    .update();
        }
        confirmed.addAll(group);
    }

    private void meetTheSameBytes() {
        try (var log = new SegmentLog(store.segments(), Clock.systemUTC())) {
            confirm(List.of(new Page("later", MET_AGAIN)), log);
        }
    }

    private static void compact(PrunableStore store, Connection connection, Duration later) {
        var source = new SingleConnectionDataSource(connection, true);
        var compactor = new Compactor(new Cleanup(
                JdbcClient.create(source),
                new TransactionTemplate(new JdbcTransactionManager(source)),
                store,
                Clock.offset(Clock.systemUTC(), later)));
        compactor.chooseSegments();
        compactor.compact();
    }

    private void assertAllIsThere(BodyRef evidence, String text) throws IOException {
        var bodies = new PackedStore(
                store,
                () -> Optional.of(body -> sql.sql(
                                "select segment, body_offset, bytes from packed_body where sha256 = ?")
                        .param(body.sha256())
                        .query((row, n) -> new Locator(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)))
                        .list()));
        assertThat(bodies.open(evidence)).hasContent(text);
        for (Page page : confirmed) {
            Locator head = sql.sql("select segment, head_offset, head_length from capture where id = ?")
                    .param(page.id())
                    .query((row, n) -> new Locator(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)))
                    .single();
            assertThat(CapturedExchange.parse(store.segments().read(head))).isEqualTo(page.exchange());
            assertThat(bodies.open(page.body())).hasContent(page.text());
        }
    }

    private List<UUID> segments() {
        List<SegmentStore.Stored> all = new ArrayList<>();
        store.segments().list(all::add);
        return all.stream().map(SegmentStore.Stored::id).toList();
    }
}
