package dev.amble.frontier.records;

import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.unit.Unit;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** A job's records as they now stand, their parents, and the invalid ones that were set aside. */
@Component
final class RecordTable {
    private final Db db;

    RecordTable(Db db) {
        this.db = db;
    }

    /** @param entry how a listing knows it */
    record Row(
            String job,
            UUID entry,
            String list,
            String key,
            WebUrl url,
            ObjectNode fields,
            Entry.@Nullable Listed date) {
        UUID id() {
            return Keys.id(list, key);
        }
    }

    /**
     * Notes that an entry is still listed, if its date has not changed. Dates agree when their spans overlap, since
     * today's "14:30" is tomorrow's "12-05".
     */
    boolean seenUnchanged(String job, UUID entry, Entry.Listed date, Instant now) {
        return db.sql(
                                "update record set last_seen_at = ? where job = ? and entry_id = ? and listed_from < ? and listed_until > ?",
                                now,
                                job,
                                entry,
                                date.until(),
                                date.from())
                        .update()
                > 0;
    }

    /** Returns whether the record is new or has changed, and so is now the item {@code item}. */
    boolean put(Row row, UUID item, Instant now) {
        Entry.Listed date = row.date();
        return db.sql(
                        """
                with was as (select fields from record where job = ? and id = ?)
                insert into record as r (job, id, entry_id, list, key, url, fields, listed_from, listed_until, item_id, first_seen_at, last_seen_at, last_changed_at)
                values (?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?, ?, ?, ?, ?)
                on conflict (job, id) do update set entry_id = excluded.entry_id, url = excluded.url, fields = excluded.fields,
                    listed_from = excluded.listed_from, listed_until = excluded.listed_until, last_seen_at = excluded.last_seen_at,
                    item_id = case when r.fields = excluded.fields then r.item_id else excluded.item_id end,
                    last_changed_at = case when r.fields = excluded.fields then r.last_changed_at else excluded.last_changed_at end
                returning r.fields is distinct from (select fields from was)
                """,
                        row.job(),
                        row.id(),
                        row.job(),
                        row.id(),
                        row.entry(),
                        row.list(),
                        row.key(),
                        row.url(),
                        Db.jsonb(row.fields()),
                        date == null ? null : date.from(),
                        date == null ? null : date.until(),
                        item,
                        now,
                        now,
                        now)
                .query(Boolean.class)
                .single();
    }

    boolean holds(String job, UUID entry) {
        return db.sql("select exists (select from record where job = ? and entry_id = ?)", job, entry)
                .query(Boolean.class)
                .single();
    }

    boolean holdsAny(String job, String list) {
        return db.sql("select exists (select from record where job = ? and list = ?)", job, list)
                .query(Boolean.class)
                .single();
    }

    void addParent(String job, UUID entry, String parentKey) {
        db.sql("insert into record_parent values (?, ?, ?) on conflict do nothing", job, entry, parentKey)
                .update();
    }

    void setAside(Unit unit, String list, Entry entry, Document page) {
        db.sql(
                        "insert into invalid_record (run_id, unit_id, list, url, fields, problems, sha256, bytes) values (?, ?, ?, ?, ?::jsonb, ?, ?, ?)",
                        unit.run(),
                        unit.id(),
                        list,
                        page.url(),
                        Db.jsonb(entry.fields()),
                        String.join("; ", entry.problems()),
                        page.body().sha256(),
                        page.body().size())
                .update();
    }

    /** The unit's first invalid record, as an alert that says how many there are. */
    Alert invalidAlert(Unit unit) {
        long count = unit.tally().invalid;
        String setAside = count + (count == 1 ? " invalid record was" : " invalid records were") + " set aside";
        return db.sql(
                        "select url, problems, sha256, bytes from invalid_record where run_id = ? and unit_id = ? order by id limit 1",
                        unit.run(),
                        unit.id())
                .query((row, n) -> new Alert(
                        Alert.Kind.INVALID,
                        setAside + "; at " + row.getString("url") + ": " + row.getString("problems"),
                        WebUrl.stored(row.getString("url")),
                        new BodyRef(row.getString("sha256"), row.getLong("bytes"))))
                .single();
    }
}
