package dev.amble.frontier.kind.images.store;

import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.kind.images.CandidateCounts;
import dev.amble.frontier.kind.images.CandidateState;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The table of candidates. */
@Component
final class CandidateTable {
    private final Db db;

    CandidateTable(Db db) {
        this.db = db;
    }

    void add(long unit, List<Climb> climbs, CandidateState state) {
        db.rows("""
                insert into candidate (unit_id, key, number, state, climb)
                select * from unnest(?::bigint[], ?::uuid[], ?::bigint[], ?::text[], ?::text[])
                """, climbs, climb -> unit, Climb::key, Climb::number, climb -> state, Json::write)
                .update();
    }

    Set<UUID> met(long unit, List<UUID> keys) {
        if (keys.isEmpty()) return Set.of();
        return new HashSet<>(db.sql(
                        "select key from candidate where unit_id = ? and key = any(?::uuid[])",
                        unit,
                        keys.stream().map(UUID::toString).toArray(String[]::new))
                .query((row, n) -> row.getObject(1, UUID.class))
                .list());
    }

    Optional<Climb> find(long unit, UUID key, CandidateState state) {
        return climbs("unit_id = ? and key = ? and state = ?", unit, key, state).stream()
                .findFirst();
    }

    List<Climb> first(long unit, CandidateState state, long most) {
        return climbs("unit_id = ? and state = ? order by number limit ?", unit, state, most);
    }

    List<Climb> endedOn(long unit, String sha256) {
        return climbs("unit_id = ? and sha256 = ? order by number limit 100", unit, sha256);
    }

    void update(long unit, Climb climb, CandidateState state, @Nullable String sha256) {
        db.sql(
                        "update candidate set state = ?, sha256 = ?, climb = ? where unit_id = ? and key = ?",
                        state,
                        sha256,
                        Json.write(climb),
                        unit,
                        climb.key())
                .update();
    }

    void retire(long unit, UUID key, UUID keyAsCover) {
        db.sql("""
                with retired as (delete from candidate where unit_id = ? and key = ? returning *)
                insert into candidate (unit_id, key, number, state, climb)
                select unit_id, ?, number, 'dropped', climb from retired on conflict do nothing
                """, unit, key, keyAsCover).update();
    }

    void reopen(long unit, String sha256) {
        db.sql("update candidate set state = 'waiting', sha256 = null where unit_id = ? and sha256 = ?", unit, sha256)
                .update();
    }

    CandidateCounts count(long unit) {
        return db.sql("""
                select count(*) filter (where state = 'waiting'), count(*) filter (where state = 'held'),
                       count(*) filter (where state = 'fetching'), count(*) filter (where state = 'click'),
                       count(*) filter (where state = 'clicking')
                from candidate where unit_id = ? and state in ('waiting', 'held', 'fetching', 'click', 'clicking')
                """, unit)
                .query((row, n) -> new CandidateCounts(
                        row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)))
                .single();
    }

    private List<Climb> climbs(String where, Object... arguments) {
        return db.sql("select climb from candidate where " + where, arguments)
                .query((row, n) -> Json.read(row.getString(1), Climb.class))
                .list();
    }
}
