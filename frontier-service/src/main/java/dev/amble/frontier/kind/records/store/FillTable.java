package dev.amble.frontier.kind.records.store;

import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.records.FieldFill;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** How often the fields of each seed's records have had values. */
@Component
final class FillTable {
    private static final Pattern DAY = Pattern.compile("20\\d\\d[-./]?[01]\\d[-./]?[0-3]\\d");

    private final Db db;

    FillTable(Db db) {
        this.db = db;
    }

    List<FieldFill> of(String job, WebUrl seed) {
        return db.sql("select * from field_fill where job = ? and md5(seed) = md5(?)", job, undated(seed))
                .query((row, n) -> new FieldFill(
                        row.getString("list"),
                        row.getString("field"),
                        new FieldFill.Rate(row.getLong("seen"), row.getLong("filled")),
                        new FieldFill.Rate(row.getLong("recent_seen"), row.getLong("recent_filled")),
                        Db.instant(row, "recent_since")))
                .list();
    }

    void save(String job, WebUrl seed, FieldFill fill) {
        db.sql(
                        """
                insert into field_fill values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict (job, md5(seed), list, field)
                do update set seen = excluded.seen, filled = excluded.filled, recent_seen = excluded.recent_seen,
                    recent_filled = excluded.recent_filled, recent_since = excluded.recent_since
                """,
                        job,
                        undated(seed),
                        fill.list(),
                        fill.field(),
                        fill.usual().seen(),
                        fill.usual().filled(),
                        fill.recent().seen(),
                        fill.recent().filled(),
                        fill.recentSince())
                .update();
    }

    /** Counts the records that an earlier release stored. They do not name their seed, so the job must have only one. */
    void countEarlier(String job, WebUrl seed, String list) {
        db.sql("""
                insert into field_fill (job, seed, list, field, seen, filled)
                select r.job, ?, r.list, f.key, count(*), count(*) filter (where f.value not in ('null', '[]'))
                from record r, jsonb_each(r.fields) f
                where r.job = ? and r.list = ? and r.keyed_by = '' and (select count(*) from mark where job = ?) <= 1
                group by r.job, r.list, f.key on conflict do nothing
                """, undated(seed), job, list, job).update();
    }

    /** A seed with {@code {today}} in it is another URL each night. */
    private static String undated(WebUrl seed) {
        return DAY.matcher(seed.toString()).replaceAll("");
    }
}
