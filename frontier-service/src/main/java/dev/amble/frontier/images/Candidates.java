package dev.amble.frontier.images;

import dev.amble.common.message.Candidate;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.images.ladder.Climb;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The table of candidates. */
@Component
final class Candidates {
    private final Db db;

    Candidates(Db db) {
        this.db = db;
    }

    /** Each state leads to those after it; only a retry or an unmasked placeholder leads back to {@code WAITING}. */
    enum State {
        /** For a place under the limit. */
        WAITING,
        HELD,
        FETCHING,
        /** For the next render that clicks. */
        CLICK,
        CLICKING,
        SAVED,
        DUPLICATE,
        DROPPED
    }

    /** How many of a unit's candidates are in each state that is not final. */
    record Census(Map<State, Long> counts) {
        long of(State... states) {
            return Stream.of(states)
                    .mapToLong(state -> counts.getOrDefault(state, 0L))
                    .sum();
        }

        long active() {
            return of(State.HELD, State.FETCHING, State.CLICK, State.CLICKING);
        }
    }

    /** Returns the keys of those that the unit had not met. */
    Set<UUID> add(long unit, List<Climb> climbs) {
        return new HashSet<>(db.rows("""
                insert into candidate (unit_id, key, number, state, climb)
                select unit_id, key, number, 'waiting', climb from unnest(?::bigint[], ?::uuid[], ?::bigint[], ?::text[]) as c(unit_id, key, number, climb)
                on conflict do nothing returning key
                """, climbs, climb -> unit, Climb::key, Climb::number, Json::write)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list());
    }

    Set<UUID> met(long unit, List<UUID> keys) {
        return new HashSet<>(db.sql(
                        "select key from candidate where unit_id = ? and key = any(?::uuid[])",
                        unit,
                        keys.stream().map(UUID::toString).toArray(String[]::new))
                .query((row, n) -> row.getObject(1, UUID.class))
                .list());
    }

    Optional<Climb> find(long unit, UUID key, State state) {
        return climbs("unit_id = ? and key = ? and state = ?", unit, key, state).stream()
                .findFirst();
    }

    List<Climb> first(long unit, State state, long most) {
        return climbs("unit_id = ? and state = ? order by number limit ?", unit, state, most);
    }

    List<Climb> endedOn(long unit, String sha256) {
        return climbs("unit_id = ? and sha256 = ? order by number limit 100", unit, sha256);
    }

    void put(long unit, Climb climb, State state, @Nullable String sha256) {
        db.sql(
                        "update candidate set state = ?, sha256 = ?, climb = ? where unit_id = ? and key = ?",
                        state,
                        sha256,
                        Json.write(climb),
                        unit,
                        climb.key())
                .update();
    }

    /** A cover gives up its key, since its album may show the same thumbnail with a page of its own behind it. */
    void retire(long unit, Climb cover) {
        db.sql("""
                with retired as (delete from candidate where unit_id = ? and key = ? returning *)
                insert into candidate (unit_id, key, number, state, climb)
                select unit_id, ?, number, 'dropped', climb from retired on conflict do nothing
                """, unit, cover.key(), keyAsCover(cover.candidate())).update();
    }

    static UUID keyAsCover(Candidate candidate) {
        return Digests.key("cover of " + candidate.detail());
    }

    void reopen(long unit, String sha256) {
        db.sql("update candidate set state = 'waiting', sha256 = null where unit_id = ? and sha256 = ?", unit, sha256)
                .update();
    }

    Census census(long unit) {
        Map<State, Long> counts = new EnumMap<>(State.class);
        db.sql(
                        "select upper(state), count(*) from candidate where unit_id = ? and state in ('waiting', 'held', 'fetching', 'click', 'clicking') group by 1",
                        unit)
                .query(row -> {
                    counts.put(State.valueOf(row.getString(1)), row.getLong(2));
                });
        return new Census(counts);
    }

    private List<Climb> climbs(String where, Object... arguments) {
        return db.sql("select climb from candidate where " + where, arguments)
                .query((row, n) -> Json.read(row.getString(1), Climb.class))
                .list();
    }
}
