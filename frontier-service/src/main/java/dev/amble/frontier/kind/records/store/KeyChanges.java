package dev.amble.frontier.kind.records.store;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.records.ListedEntry;
import dev.amble.frontier.kind.records.RecordQuery;
import dev.amble.frontier.kind.records.Rekeying;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Moves stored records to new keys, with their nested rows and their links to parents. */
@Component
final class KeyChanges {
    private static final int BATCH = 1000;

    private final Db db;

    private enum Result {
        MOVED,
        MERGED,
        CLASHING,
        /** It was set aside for another record's sake, and comes up again. */
        LATER
    }

    private record Change(Rekeying.Row row, UUID entryId, Rekeying.Keys keys) {}

    KeyChanges(Db db) {
        this.db = db;
    }

    RecordQuery.Rekey.Answer rekey(String job, Rekeying rekeying) {
        String keyedBy = Rekeying.keyedBy(rekeying.list());
        Map<Result, Long> results = new EnumMap<>(Result.class);
        for (List<Change> batch = stale(job, rekeying); !batch.isEmpty(); batch = stale(job, rekeying)) {
            Map<Boolean, List<Change>> staying = batch.stream()
                    .collect(Collectors.partitioningBy(
                            change -> change.row().id().equals(change.keys().id())));
            stamp(job, keyedBy, staying.getOrDefault(true, List.of()));
            for (Change change : staying.getOrDefault(false, List.of())) {
                results.merge(move(job, keyedBy, change), 1L, Long::sum);
            }
        }
        return new RecordQuery.Rekey.Answer(
                results.getOrDefault(Result.MOVED, 0L),
                results.getOrDefault(Result.MERGED, 0L),
                results.getOrDefault(Result.CLASHING, 0L));
    }

    /** Gives the entry's key to the record that lacked it: the one with the same link, or else the same values. */
    void adopt(String job, ListedEntry entry) {
        db.sql(
                        """
                select id, entry_id, key from record
                where job = ? and list = ? and awaits_key and not exists (select from record where job = ? and id = ?)
                    and coalesce(link_key = ?, ?::jsonb @> fields or key in (select value from jsonb_each_text(?::jsonb)))
                order by last_seen_at desc limit 1
                """,
                        job,
                        entry.list(),
                        job,
                        entry.recordId(),
                        entry.linkKey(),
                        Db.jsonb(entry.entry().fields()),
                        Db.jsonb(entry.entry().fields()))
                .query((row, n) -> new Place(
                        row.getObject("id", UUID.class), row.getObject("entry_id", UUID.class), row.getString("key")))
                .optional()
                .ifPresent(old -> rename(job, old, new Place(entry.recordId(), entry.id(), entry.key())));
    }

    private record Place(UUID id, UUID entryId, String key) {}

    private List<Change> stale(String job, Rekeying rekeying) {
        String keyedBy = Rekeying.keyedBy(rekeying.list());
        // Two ranges, since an index cannot answer <>.
        return db.sql("""
                select id, entry_id, key, url, link_key, fields,
                    (select min(parent_key) from record_parent p where p.job = r.job and p.record_id = r.entry_id) as parent_key
                from record r where job = ? and list = ? and (keyed_by < ? or keyed_by > ?) limit ? for update of r
                """, job, rekeying.list().name(), keyedBy, keyedBy, BATCH)
                .query((row, n) -> {
                    var stored = new Rekeying.Row(
                            row.getObject("id", UUID.class),
                            row.getString("key"),
                            WebUrl.stored(row.getString("url")),
                            row.getString("link_key"),
                            Json.read(row.getString("fields"), ObjectNode.class),
                            row.getString("parent_key"));
                    return new Change(stored, row.getObject("entry_id", UUID.class), rekeying.of(stored));
                })
                .list();
    }

    private void stamp(String job, String keyedBy, List<Change> changes) {
        db.rows(
                        """
                update record r set entry_id = c.entry_id, link_key = c.link_key, awaits_key = c.awaits_key, keyed_by = c.keyed_by
                from unnest(?::text[], ?::uuid[], ?::uuid[], ?::text[], ?::boolean[], ?::text[]) c (job, id, entry_id, link_key, awaits_key, keyed_by)
                where r.job = c.job and r.id = c.id
                """,
                        changes,
                        change -> job,
                        change -> change.keys().id(),
                        change -> change.keys().entryId(),
                        change -> change.keys().linkKey(),
                        change -> change.keys().awaitsKey(),
                        change -> keyedBy)
                .update();
        changes.forEach(
                change -> moveParents(job, change.entryId(), change.keys().entryId()));
    }

    private Result move(String job, String keyedBy, Change change) {
        Rekeying.Row row = change.row();
        Rekeying.Keys keys = change.keys();
        if (!holds("job = ? and id = ?", job, row.id())) return Result.LATER;
        // The record that has this key under the old rule gets its own turn later.
        db.sql(
                        "update record set id = gen_random_uuid() where job = ? and id = ? and keyed_by <> ?",
                        job,
                        keys.id(),
                        keyedBy)
                .update();
        boolean taken = holds("job = ? and id = ?", job, keys.id());
        if (taken
                && !holds(
                        "job = ? and id = ? and (link_key = ? or fields = ?::jsonb)",
                        job,
                        keys.id(),
                        keys.linkKey(),
                        Db.jsonb(row.fields()))) {
            db.sql("update record set keyed_by = ? where job = ? and id = ?", keyedBy, job, row.id())
                    .update();
            return Result.CLASHING;
        }
        if (taken) merge(job, row.id(), keys.id());
        rename(job, new Place(row.id(), change.entryId(), row.key()), new Place(keys.id(), keys.entryId(), keys.key()));
        stamp(job, keyedBy, List.of(change));
        return taken ? Result.MERGED : Result.MOVED;
    }

    private boolean holds(String condition, @Nullable Object... arguments) {
        return db.sql("select exists (select from record where " + condition + ")", arguments)
                .query(Boolean.class)
                .single();
    }

    /** Keeps the copy that was seen last, with the time at which either was first seen. */
    private void merge(String job, UUID one, UUID other) {
        db.sql("""
                with older as (
                    delete from record where job = ? and id = (select id from record where job = ? and id in (?, ?) order by last_seen_at limit 1)
                    returning id, first_seen_at)
                update record r set first_seen_at = least(r.first_seen_at, older.first_seen_at) from older
                where r.job = ? and r.id in (?, ?) and r.id <> older.id
                """, job, job, one, other, job, one, other).update();
    }

    private void rename(String job, Place old, Place now) {
        db.sql("""
                with moved as (update record set id = ?, entry_id = ?, key = ? where job = ? and id = ? returning item_id)
                update item set key = ? from moved where item.id = moved.item_id
                """, now.id(), now.entryId(), now.key(), job, old.id(), now.key())
                .update();
        moveParents(job, old.entryId(), now.entryId());
        if (!old.key().equals(now.key())) renameBelow(job, old.key(), now.key());
    }

    /** A nested row without a link has its parent's key in its own. */
    private void renameBelow(String job, String old, String key) {
        Map<Place, String> lists = new LinkedHashMap<>();
        db.sql("""
                select r.id, r.entry_id, r.key, r.list from record_parent p join record r on r.job = p.job and r.entry_id = p.record_id
                where p.job = ? and md5(p.parent_key) = md5(?) and r.link_key is null and starts_with(r.key, ?)
                """, job, old, old + "/").query(row -> {
            lists.put(
                    new Place(row.getObject(1, UUID.class), row.getObject(2, UUID.class), row.getString(3)),
                    row.getString(4));
        });
        db.sql("""
                with gone as (delete from record_parent where job = ? and md5(parent_key) = md5(?) returning job, record_id)
                insert into record_parent select job, record_id, ? from gone on conflict do nothing
                """, job, old, key).update();
        lists.forEach((row, list) -> {
            String moved = key + row.key().substring(old.length());
            UUID id = Rekeying.idOf(list, moved);
            if (holds("job = ? and id = ?", job, id)) merge(job, row.id(), id);
            rename(job, row, new Place(id, id, moved));
        });
    }

    private void moveParents(String job, UUID oldEntry, UUID entry) {
        if (oldEntry.equals(entry)) return;
        db.sql("""
                with gone as (delete from record_parent where job = ? and record_id = ? returning job, parent_key)
                insert into record_parent select job, ?, parent_key from gone on conflict do nothing
                """, job, oldEntry, entry).update();
    }
}
