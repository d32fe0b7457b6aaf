package dev.amble.frontier.capture;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Capture;
import dev.amble.common.message.Document;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Each run's captures, and its pages as the browser rendered them. */
@Component
@Internal
public final class CaptureTable {
    private final Db db;

    CaptureTable(Db db) {
        this.db = db;
    }

    public record Rendering(Document page, Instant capturedAt) {}

    /** Has either a {@code head} or a {@code rendering}. */
    public record Row(
            String run,
            UUID key,
            Instant capturedAt,
            UUID id,
            int status,
            boolean failed,
            @Nullable String sha256,
            @Nullable Locator head,
            @Nullable Document rendering) {
        public static Row of(String run, Attempt attempt, Capture capture) {
            BodyRef body = capture.body();
            return new Row(
                    run,
                    capture.key(),
                    attempt.startedAt(),
                    attempt.id(),
                    attempt.status(),
                    capture.failed(),
                    body == null ? null : body.sha256(),
                    capture.head(),
                    null);
        }

        public static Row of(String run, Request request, Rendering rendering) {
            Document page = rendering.page();
            String sha256 = page.body().sha256();
            return new Row(
                    run,
                    renderingKey(request),
                    rendering.capturedAt(),
                    UUID.randomUUID(),
                    200,
                    false,
                    sha256,
                    null,
                    page);
        }
    }

    /** A row that is there already is left as it is. */
    public void add(List<Row> rows) {
        if (rows.isEmpty()) return;
        db.rows(
                        """
                        insert into capture
                        select * from unnest(?::text[], ?::uuid[], ?::timestamptz[], ?::uuid[], ?::int[], ?::boolean[], ?::text[],
                                             ?::uuid[], ?::bigint[], ?::int[], ?::text[])
                        order by 1, 2, 3, 4 on conflict do nothing
                        """,
                        rows,
                        Row::run,
                        Row::key,
                        Row::capturedAt,
                        Row::id,
                        Row::status,
                        Row::failed,
                        Row::sha256,
                        row -> row.head() == null ? null : row.head().segment(),
                        row -> row.head() == null ? null : row.head().offset(),
                        row -> row.head() == null ? null : row.head().length(),
                        row -> row.rendering() == null ? null : Json.write(row.rendering()))
                .update();
    }

    /** The last that the run made of the page that this request led to. */
    public Optional<Rendering> rendering(String run, Request request) {
        return db.sql(
                        "select rendering, captured_at from capture where run_id = ? and key = ? order by captured_at desc limit 1",
                        run,
                        renderingKey(request))
                .query((row, n) -> new Rendering(
                        Json.read(row.getString(1), Document.class), requireNonNull(Db.instant(row, "captured_at"))))
                .optional();
    }

    private static UUID renderingKey(Request request) {
        return Digests.key("rendering", Capture.keyOf(request).toString());
    }
}
