package dev.amble.frontier.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Inquiry;
import dev.amble.common.job.ListSpec;
import dev.amble.common.text.Json;
import dev.amble.common.url.LinkKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the newest records of a job, as they were before any of their fields came back empty. */
@Component
final class GoodRecords {
    private static final int NEWEST = 100;
    private static final int NESTED = 150;
    private static final int RUNS_BACK = 60;

    private final Db db;

    GoodRecords(Db db) {
        this.db = db;
    }

    /** Those of the first seed's host come first, since only that seed is read. */
    List<Inquiry.Known> of(String job, ListSpec list, String seed) {
        List<Inquiry.Known> known = new ArrayList<>(db.sql("""
                select *, null as parent_key from record where job = ? and list = ?
                order by split_part(url, '/', 3) = split_part(?, '/', 3) desc, listed_from desc nulls last,
                    date_trunc('hour', last_seen_at) desc, first_seen_at
                limit ?
                """, job, list.name(), seed, NEWEST)
                .query(GoodRecords::known)
                .list());
        String[] keys = known.stream().map(Inquiry.Known::key).toArray(String[]::new);
        addEarlierValues(job, list.name(), keys, known);
        for (ListSpec nested : list.follow()) {
            known.addAll(db.sql("""
                    select r.*, p.parent_key from unnest(?::text[]) with ordinality k (key, place)
                    join record_parent p on p.job = ? and md5(p.parent_key) = md5(k.key)
                    join record r on r.job = p.job and r.entry_id = p.record_id and r.list = ?
                    order by k.place, r.first_seen_at limit ?
                    """, keys, job, nested.name(), NESTED)
                    .query(GoodRecords::known)
                    .list());
        }
        return known;
    }

    private void addEarlierValues(String job, String list, String[] keys, List<Inquiry.Known> known) {
        Map<String, ObjectNode> byKey = new HashMap<>();
        known.forEach(record -> byKey.put(record.key(), record.fields()));
        db.sql("""
                select distinct on (i.key, f.key) i.key, f.key, f.value::text
                from item i, jsonb_each(i.fields::jsonb) f
                where i.run_id = any(array(select id from run where job = ? order by started_at desc limit ?))
                    and i.list = ? and i.key = any(?::text[]) and f.value not in ('null', '[]')
                order by i.key, f.key, i.seq desc
                """, job, RUNS_BACK, list, keys).query(row -> {
            ObjectNode fields = requireNonNull(byKey.get(row.getString(1)));
            JsonNode now = fields.path(row.getString(2));
            if (now.isNull() || (now.isArray() && now.isEmpty())) {
                fields.set(row.getString(2), Inquiry.Known.shortened(Json.MAPPER.readTree(row.getString(3))));
            }
        });
    }

    private static Inquiry.Known known(ResultSet row, int number) throws SQLException {
        ObjectNode fields = Json.MAPPER.createObjectNode();
        Json.MAPPER
                .readTree(row.getString("fields"))
                .forEachEntry((name, value) -> fields.set(name, Inquiry.Known.shortened(value)));
        return new Inquiry.Known(
                row.getString("list"),
                row.getString("key"),
                requireNonNullElse(row.getString("link_key"), LinkKey.of(WebUrl.stored(row.getString("url")), null)),
                row.getString("parent_key"),
                fields,
                Db.instant(row, "listed_from"),
                Db.instant(row, "listed_until"));
    }
}
