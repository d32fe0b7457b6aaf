package dev.amble.frontier.ring;

import dev.amble.common.message.LeftOut;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Logins;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Records what was left out, once for each run, rule and URL, and counts it. */
@Component
final class LeftOutTable {
    // In order of key, so that two transactions of one run cannot wait for each other.
    private static final String WRITE = """
            with added as (
                insert into left_out (run_id, key, unit_id, url, page, rule, reason)
                select * from unnest(?::text[], ?::uuid[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[])
                order by 1, 2
                on conflict do nothing
                returning run_id, unit_id, rule)
            insert into left_out_count
            select run_id, unit_id, rule, count(*) from added group by run_id, unit_id, rule
            on conflict (run_id, unit_id, rule) do update set count = left_out_count.count + excluded.count
            """;

    private final Db db;

    LeftOutTable(Db db) {
        this.db = db;
    }

    /** @param page where it was seen */
    record Row(String run, long unit, WebUrl page, LeftOut what) {
        UUID key() {
            return Digests.key(what.rule(), UrlKey.text(Logins.withoutWayBack(what.url())));
        }
    }

    /** The caller holds the locks of the rows' units. */
    void write(List<Row> rows) {
        if (rows.isEmpty()) return;
        db.rows(
                        WRITE,
                        rows,
                        Row::run,
                        Row::key,
                        Row::unit,
                        row -> row.what().url(),
                        row -> UrlKey.withoutCredentials(row.page()),
                        row -> row.what().rule(),
                        row -> row.what().reason())
                .update();
    }
}
