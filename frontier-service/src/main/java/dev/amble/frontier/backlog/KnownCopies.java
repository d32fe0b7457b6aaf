package dev.amble.frontier.backlog;

import dev.amble.common.message.Document;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The last copy that a job's name has of each page or picture, with its validators. */
@Component
public final class KnownCopies {
    private final Db db;

    KnownCopies(Db db) {
        this.db = db;
    }

    public record Key(String job, UUID key) {}

    public Map<Key, Document> find(Collection<Key> keys) {
        if (keys.isEmpty()) return Map.of();
        Map<Key, Document> copies = new HashMap<>();
        db.rows(
                        "select job, key, document from known_copy join unnest(?::text[], ?::uuid[]) as k(job, key) using (job, key)",
                        keys,
                        Key::job,
                        Key::key)
                .query(row -> {
                    copies.put(
                            new Key(row.getString(1), row.getObject(2, UUID.class)),
                            Json.read(row.getString(3), Document.class));
                });
        return copies;
    }

    public boolean holds(String job, BodyRef body) {
        return db.sql("select exists (select from known_copy where sha256 = ? and job = ?)", body.sha256(), job)
                .query(Boolean.class)
                .single();
    }

    public void keep(Key key, Document copy) {
        keep(Map.of(key, copy));
    }

    public void keep(Map<Key, Document> copies) {
        if (copies.isEmpty()) return;
        db.rows(
                        """
                        insert into known_copy select * from unnest(?::text[], ?::uuid[], ?::text[], ?::text[]) order by 1, 2
                        on conflict (job, key) do update set sha256 = excluded.sha256, document = excluded.document
                        """,
                        copies.entrySet(),
                        copy -> copy.getKey().job(),
                        copy -> copy.getKey().key(),
                        copy -> copy.getValue().body().sha256(),
                        copy -> Json.write(copy.getValue()))
                .update();
    }

    public void forget(String job, String sha256) {
        db.sql("delete from known_copy where sha256 = ? and job = ?", sha256, job)
                .update();
    }
}
