package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.item.Item;
import dev.amble.common.message.Document;
import dev.amble.common.spill.TemporaryFile;
import dev.amble.common.store.Locator;
import dev.amble.common.store.SegmentStore;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.SlowStatements;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Iterator;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the captures of a run, or of all the runs of a job. */
record ExportedCaptures(JdbcClient sql, SlowStatements slow, SegmentStore segments) {
    private static final String SELECT = """
            select c.*, (select title from item i where i.sha256 = c.sha256 and i.run_id = c.run_id limit 1) as title
            from capture c
            """;

    /** Has either a {@code head} or a {@code rendering}. {@code title} is that of its item. */
    record Row(
            String run,
            UUID key,
            UUID id,
            Instant capturedAt,
            boolean failed,
            @Nullable Locator head,
            @Nullable Document rendering,
            @Nullable String title) {}

    interface Action {
        void accept(Row row) throws IOException;
    }

    /** In order of time, as they stood at one moment. They wait in a temporary file, like an {@link ExportSnapshot}. */
    void forEach(ExportSnapshot.Scope scope, String name, Action action) throws IOException {
        try (FileChannel file = TemporaryFile.open(".export")) {
            Writer lines = new BufferedWriter(Channels.newWriter(file, UTF_8));
            slow.inTransaction(() -> list(scope, name, lines));
            lines.flush();
            var rows = new BufferedReader(Channels.newReader(file.position(0), UTF_8));
            for (String line = rows.readLine(); line != null; line = rows.readLine()) {
                action.accept(Json.read(line, Row.class));
            }
        }
    }

    CapturedExchange exchange(Row row) throws IOException {
        try {
            return read(row);
        } catch (NoSuchFileException movedByCompaction) {
            return read(sql.sql(SELECT + "where run_id = ? and key = ? and id = ? limit 1")
                    .params(row.run(), row.key(), row.id())
                    .query((now, n) -> row(now))
                    .optional()
                    .orElseThrow(() -> movedByCompaction));
        }
    }

    /** The first capture, in any run, that brought the body which a 304 has confirmed. */
    Optional<Row> original(Row notModified, String sha256) {
        return sql.sql(SELECT
                        + "where sha256 = ? and key = ? and status = 200 and not failed order by captured_at limit 1")
                .params(sha256, notModified.key())
                .query((row, n) -> row(row))
                .optional();
    }

    /** When the item, or the page that a record was read from, was requested. Empty if that was not captured. */
    Optional<Instant> dateOf(Item item) {
        return sql.sql("""
                        select c.captured_at from item i
                        join capture c on c.sha256 = coalesce(i.page_sha256, i.sha256) and c.run_id = i.run_id
                        where i.id = ? order by c.captured_at limit 1""")
                .param(item.id())
                .query((row, n) -> row.getTimestamp(1).toInstant())
                .optional();
    }

    private CapturedExchange read(Row row) throws IOException {
        return CapturedExchange.parse(segments.read(requireNonNull(row.head())));
    }

    private void list(ExportSnapshot.Scope scope, String name, Writer lines) {
        String runs =
                scope == ExportSnapshot.Scope.RUN ? "= ?" : "in (select id from run where job = ? and not deleting)";
        try (Stream<Row> rows = sql
                .sql(SELECT + "where run_id " + runs + " order by captured_at, id")
                .param(name)
                .withFetchSize(5000)
                .query((row, n) -> row(row))
                .stream()) {
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) lines.write(Json.write(each.next()) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Row row(ResultSet row) throws SQLException {
        UUID segment = row.getObject("segment", UUID.class);
        String rendering = row.getString("rendering");
        return new Row(
                row.getString("run_id"),
                row.getObject("key", UUID.class),
                row.getObject("id", UUID.class),
                row.getTimestamp("captured_at").toInstant(),
                row.getBoolean("failed"),
                segment == null ? null : new Locator(segment, row.getLong("head_offset"), row.getInt("head_length")),
                rendering == null ? null : Json.read(rendering, Document.class),
                row.getString("title"));
    }
}
