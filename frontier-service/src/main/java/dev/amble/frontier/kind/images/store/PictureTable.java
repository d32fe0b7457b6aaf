package dev.amble.frontier.kind.images.store;

import dev.amble.common.rule.Rule;
import dev.amble.common.url.UrlKey;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.images.PictureRow;
import java.util.List;
import org.springframework.stereotype.Component;

/** The table behind {@code history.pictures}. Callers hold the lock of the unit. */
@Component
record PictureTable(Db db) {
    private static final String INSERT = """
            insert into picture (unit_id, key, run_id, page, url, kept, rule, reason, versions, sha256)
            select * from unnest(?::bigint[], ?::uuid[], ?::text[], ?::text[], ?::text[], ?::boolean[], ?::text[], ?::text[],
                                 ?::jsonb[], ?::text[])
            on conflict (unit_id, key) do
            """;
    private static final String REPLACE = """
            update set page = excluded.page, kept = excluded.kept, rule = excluded.rule, reason = excluded.reason,
                       versions = excluded.versions, sha256 = excluded.sha256, decided_at = excluded.decided_at
            """;

    void write(String run, long unit, List<PictureRow> rows, boolean replace) {
        db.rows(
                        INSERT + (replace ? REPLACE : "nothing"),
                        rows,
                        row -> unit,
                        PictureRow::key,
                        row -> run,
                        row -> UrlKey.withoutCredentials(row.page()),
                        row -> UrlKey.withoutCredentials(row.url()),
                        PictureRow::kept,
                        PictureRow::rule,
                        PictureRow::reason,
                        row -> Db.jsonb(row.versions()),
                        PictureRow::sha256)
                .update();
    }

    void withdraw(long unit, String sha256, Rule rule, String reason) {
        db.sql(
                        "update picture set kept = false, rule = ?, reason = ?, sha256 = null where unit_id = ? and sha256 = ?",
                        rule.id(),
                        reason,
                        unit,
                        sha256)
                .update();
    }
}
