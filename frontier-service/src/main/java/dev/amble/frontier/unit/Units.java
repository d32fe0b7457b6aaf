package dev.amble.frontier.unit;

import dev.amble.common.Internal;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The table of units. A transaction locks its units first, in order of id, and then whatever else it needs. */
@Component
public final class Units {
    private static final String SELECT =
            "select u.id, u.run_id, u.seed, u.state, u.progress, u.stop_reason, u.cookie_version from unit u ";

    private static final String ENDED_WITH_SKIPS = """
            u.state = 'done' and u.progress is not null
            and exists (select from skipped where unit_id = u.id and retry is not null)""";

    private final Db db;

    /** The most seeds of a run that are active at once. This bounds the open tasks, however many seeds there are. */
    private final int mostOpen;

    Units(Db db, @Value("${amble.open-seeds:5000}") int mostOpen) {
        if (mostOpen < 1) throw new IllegalArgumentException("AMBLE_OPEN_SEEDS must be at least 1, not " + mostOpen);
        this.mostOpen = mostOpen;
        this.db = db;
    }

    public List<Unit> lock(Collection<Long> ids) {
        return db.rows(SELECT + "where id = any(?::bigint[]) order by id for no key update", ids, id -> id)
                .query((row, n) -> unit(row))
                .list();
    }

    public List<Unit> lockDue(Instant now, int most) {
        return db.sql(SELECT + """
                        where u.state = 'waiting' and u.id = any(array(
                            select due.id from run r,
                                lateral (select ? - count(*) as seats from unit where run_id = r.id and state = 'open') free,
                                lateral (select id, start_at from unit where run_id = r.id and state = 'waiting' and start_at <= ?
                                    order by start_at, id limit greatest(0, least(free.seats, ?))) due
                            where r.ended_at is null and r.status = 'running'
                            order by due.start_at desc, due.id limit ?))
                        order by u.id for no key update skip locked
                        """, mostOpen, now, most, most)
                .query((row, n) -> unit(row))
                .list();
    }

    /** The run's units that have started, and whose backlog has not been removed by retention. */
    public List<Long> resumable(String run) {
        return db.sql("select id from unit where run_id = ? and progress is not null order by id", run)
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** Those of them that a retry opens at once: all but the ones that wait, or that {@link #queueForRetry} will take. */
    @Internal
    public List<Long> retriedAtOnce(String run) {
        return db.sql(
                        "select id from unit u where run_id = ? and progress is not null and state <> 'waiting' and not ("
                                + ENDED_WITH_SKIPS + ") order by id",
                        run)
                .query((row, n) -> row.getLong(1))
                .list();
    }

    /** Has the ended units that skipped something wait for their turn, as in a first run. */
    @Internal
    public void queueForRetry(String run, boolean oneForEachHost, Instant now) {
        db.sql("""
                update unit set state = 'waiting', ended_at = null, timing = null, stop_reason = null,
                    start_at = case when place = 1 or not ? then ?::timestamptz end
                from (select id, row_number() over (partition by host order by id) as place
                      from unit u where run_id = ? and %s) queued
                where unit.id = queued.id""".formatted(ENDED_WITH_SKIPS), oneForEachHost, now, run).update();
    }

    /** The started units that are under way, or wait for a host that was paused. */
    public List<Long> unfinished(String run) {
        return db.sql("""
                        select id from unit where progress is not null and state <> 'waiting' and id in (
                            select id from unit where run_id = ? and state = 'open'
                            union select unit_id from task where run_id = ? and state = 'halted')
                        order by id
                        """, run, run).query((row, n) -> row.getLong(1)).list();
    }

    public void write(List<Unit> units, Instant now) {
        db.rows(
                        """
                update unit u set state = n.state, progress = n.progress, stop_reason = n.stop_reason, cookie_version = n.cookie_version,
                    saved = n.saved, unchanged = n.unchanged, skipped = n.skipped, invalid = n.invalid, requests = n.requests,
                    candidates = n.candidates, started_at = coalesce(u.started_at, n.now),
                    ended_at = case when n.state = 'done' then coalesce(u.ended_at, n.now) end,
                    timing = case when n.state = 'done' then u.timing end
                from unnest(?::bigint[], ?::text[], ?::jsonb[], ?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[],
                        ?::bigint[], ?::bigint[], ?::bigint[], ?::timestamptz[])
                    as n(id, state, progress, stop_reason, cookie_version, saved, unchanged, skipped, invalid, requests, candidates, now)
                where u.id = n.id
                """,
                        units,
                        Unit::id,
                        Unit::state,
                        unit -> Db.jsonb(unit.progress()),
                        Unit::stopReason,
                        Unit::cookieVersion,
                        unit -> unit.tally().saved,
                        unit -> unit.tally().unchanged,
                        unit -> unit.tally().skipped,
                        unit -> unit.tally().invalid,
                        unit -> unit.tally().requests,
                        unit -> unit.tally().candidates,
                        unit -> now)
                .update();
        List<Unit> done =
                units.stream().filter(unit -> unit.state() == Unit.State.DONE).toList();
        if (done.isEmpty()) return;
        db.rows(
                        "update unit set timing = measure_time(run_id, id) where id = any(?::bigint[]) and timing is null",
                        done,
                        Unit::id)
                .update();
    }

    public void startNext(Unit after, Instant at) {
        db.sql("""
                update unit set start_at = ? where start_at is null
                    and id = (select min(id) from unit where run_id = ? and host = ? and state = 'waiting')
                """, at, after.run(), after.seed().host()).update();
    }

    /** Ends a cancelled run's units, and deletes their open tasks. */
    public void abandon(String run, Instant now) {
        db.sql("""
                update unit set state = 'done', stop_reason = 'cancelled', started_at = coalesce(started_at, ?), ended_at = ?
                where id = any(array(select id from unit where run_id = ? and state <> 'done' order by id for no key update))
                """, now, now, run).update();
        db.sql("delete from task where run_id = ?", run).update();
        db.sql(
                        "update unit set timing = measure_time(run_id, id) where run_id = ? and requests > 0 and timing is null",
                        run)
                .update();
    }

    private static Unit unit(ResultSet row) throws SQLException {
        String progress = row.getString("progress");
        return new Unit(
                row.getLong("id"),
                row.getString("run_id"),
                WebUrl.stored(row.getString("seed")),
                Unit.State.valueOf(row.getString("state").toUpperCase(Locale.ROOT)),
                progress == null
                        ? new Unit.Progress(new Tally(), new Cursors(), null)
                        : Json.read(progress, Unit.Progress.class),
                row.getString("stop_reason"),
                row.getLong("cookie_version"));
    }
}
