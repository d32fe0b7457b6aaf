package dev.amble.frontier.ring;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Logins;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Records what was left out, once for each run, rule and URL, and counts it. */
@Component
@Internal
public final class LeftOutTable {
    // In order of key, so that two transactions of one run cannot wait for each other.
    private static final String WRITE = """
            with added as (
                insert into left_out (run_id, key, unit_id, url, page, rule, reason, claim_key)
                select * from unnest(?::text[], ?::uuid[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::uuid[])
                order by 1, 2
                on conflict do nothing
                returning run_id, unit_id, rule)
            insert into left_out_count
            select run_id, unit_id, rule, count(*) from added group by run_id, unit_id, rule
            on conflict (run_id, unit_id, rule) do update set count = left_out_count.count + excluded.count
            """;

    /** The rules that hold for a link on one page, and not for its URL wherever it occurs. */
    private static final Set<String> UNTAKEN_ONLY = Set.of(
            Rule.LINK_DEPTH.id(),
            Rule.LINK_NOFOLLOW.id(),
            Rule.LINK_OUTSIDE.id(),
            Rule.LINK_EXCLUDED.id(),
            Rule.LINK_UNPRODUCTIVE.id(),
            Rule.LINK_FORM.id());

    private final Db db;

    LeftOutTable(Db db) {
        this.db = db;
    }

    /** @param page where it was seen */
    record Row(String run, long unit, WebUrl page, LeftOut what) {
        @Nullable
        UUID claimKey() {
            return UNTAKEN_ONLY.contains(what.rule()) ? UrlKey.of(what.url()) : null;
        }

        UUID key() {
            return Digests.key(what.rule(), UrlKey.text(Logins.withoutWayBack(what.url())));
        }
    }

    /** The caller holds the locks of the rows' units. */
    void write(List<Row> rows) {
        if (rows.isEmpty()) return;
        db.rows(
                        WRITE,
                        rows.stream()
                                .collect(Collectors.toMap(
                                        row -> List.of(row.run(), row.key()),
                                        row -> row,
                                        (first, later) -> first,
                                        LinkedHashMap::new))
                                .values(),
                        Row::run,
                        Row::key,
                        Row::unit,
                        row -> row.what().url(),
                        row -> UrlKey.withoutCredentials(row.page()),
                        row -> row.what().rule(),
                        row -> row.what().reason(),
                        Row::claimKey)
                .update();
    }

    /** Removes the links that the run took after all, from another page. Its units must have ended. */
    public void forgetTaken(String run) {
        db.sql("""
                with taken as (
                    delete from left_out l using claim c
                    where l.run_id = ? and c.run_id = l.run_id and c.key = l.claim_key
                    returning l.unit_id, l.rule)
                update left_out_count n set count = n.count - t.count
                from (select unit_id, rule, count(*) from taken group by unit_id, rule) t
                where n.run_id = ? and n.unit_id = t.unit_id and n.rule = t.rule
                """, run, run).update();
    }
}
