package dev.amble.frontier.kind.records.store;

import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.records.FieldFill;
import dev.amble.frontier.kind.records.ListedEntry;
import dev.amble.frontier.kind.records.RecordQuery;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.unit.Unit;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A job's records as they now stand, their parents, and the invalid ones that were set aside. */
@Component
final class RecordTable {
    private final Db db;

    RecordTable(Db db) {
        this.db = db;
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

    /** Returns whether the record is new or has changed, and so now names this run's item. */
    boolean put(Plan plan, ListedEntry row, String keyedBy, Instant now) {
        Entry.Listed date = row.entry().date();
        return db.sql(
                        """
                with was as (select fields from record where job = ? and id = ?)
                insert into record as r (job, id, entry_id, list, key, url, fields, listed_from, listed_until, item_id, first_seen_at, last_seen_at, last_changed_at, link_key, keyed_by)
                values (?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (job, id) do update set entry_id = excluded.entry_id, url = excluded.url, fields = excluded.fields,
                    link_key = excluded.link_key, keyed_by = excluded.keyed_by, awaits_key = false,
                    listed_from = excluded.listed_from, listed_until = excluded.listed_until, last_seen_at = excluded.last_seen_at,
                    item_id = case when r.fields = excluded.fields then r.item_id else excluded.item_id end,
                    last_changed_at = case when r.fields = excluded.fields then r.last_changed_at else excluded.last_changed_at end
                returning r.fields is distinct from (select fields from was)
                """,
                        plan.recordsAs(),
                        row.recordId(),
                        plan.recordsAs(),
                        row.recordId(),
                        row.id(),
                        row.list(),
                        row.key(),
                        row.url(),
                        Db.jsonb(row.entry().fields()),
                        date == null ? null : date.from(),
                        date == null ? null : date.until(),
                        row.itemId(plan.run()),
                        now,
                        now,
                        now,
                        row.linkKey(),
                        keyedBy)
                .query(Boolean.class)
                .single();
    }

    /** Those of the entries that the job has a record for. */
    Set<UUID> stored(String job, List<UUID> entries) {
        if (entries.isEmpty()) return Set.of();
        return db.sql(
                        "select entry_id from record where job = ? and entry_id = any(?::uuid[])",
                        job,
                        entries.stream().map(UUID::toString).toArray(String[]::new))
                .query((row, n) -> row.getObject(1, UUID.class))
                .set();
    }

    Optional<String> keyOf(String job, UUID entry) {
        return db.sql(
                        "select key from record where job = ? and entry_id = ? order by last_changed_at desc limit 1",
                        job,
                        entry)
                .query(String.class)
                .optional();
    }

    /** Without its listing date a record no longer counts as unchanged. */
    void forgetUnfilled(String job, FieldFill fill) {
        db.sql("""
                update record set listed_until = null
                where job = ? and list = ? and last_changed_at >= ? and fields -> ? in ('null', '[]')
                """, job, fill.list(), fill.recentSince(), fill.field()).update();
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

    void setAside(Unit unit, ListedEntry invalid) {
        Entry entry = invalid.entry();
        Document page = invalid.page();
        db.sql(
                        "insert into invalid_record (run_id, unit_id, list, url, fields, problems, sha256, bytes) values (?, ?, ?, ?, ?::jsonb, ?, ?, ?)",
                        unit.run(),
                        unit.id(),
                        invalid.list(),
                        page.url(),
                        Db.jsonb(entry.fields()),
                        String.join("; ", entry.problems()),
                        page.body().sha256(),
                        page.body().size())
                .update();
    }

    RecordQuery.InvalidRecord firstInvalid(Unit unit) {
        return db.sql(
                        "select url, problems, sha256, bytes from invalid_record where run_id = ? and unit_id = ? order by id limit 1",
                        unit.run(),
                        unit.id())
                .query((row, n) -> new RecordQuery.InvalidRecord(
                        WebUrl.stored(row.getString("url")),
                        row.getString("problems"),
                        new BodyRef(row.getString("sha256"), row.getLong("bytes"))))
                .single();
    }
}
