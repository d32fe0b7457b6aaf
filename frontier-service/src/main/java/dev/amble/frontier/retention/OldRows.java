package dev.amble.frontier.retention;

import static dev.amble.frontier.retention.Cleanup.batch;
import static dev.amble.frontier.retention.Cleanup.delete;

import java.sql.Timestamp;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Removes the working data of runs that ended before a cutoff. No statement touches more than a batch of rows. */
final class OldRows {

    private static final String OF_UNITS = "unit_id in (:units)";
    private static final String OF_RUN = "run_id = :run";
    private static final String OWN_JAR = "jar = 'run:' || :run";

    static final List<String> UNIT_STEPS = List.of(
            delete("attempt", OF_UNITS),
            delete("browser_span", OF_UNITS),
            delete("visited", OF_UNITS),
            delete("backlog", OF_UNITS),
            delete("task", OF_UNITS),
            delete("candidate", OF_UNITS));

    private static final List<String> RUN_STEPS = List.of(
            delete("claim", OF_RUN),
            delete("session", OWN_JAR),
            delete("cookie_jar", OWN_JAR),
            batch("update skipped set retry = null", "skipped", OF_RUN + " and retry is not null"),
            "update run_access set headers = '{}' where run_id = :run and headers <> '{}'");

    private static final String EXPIRED_ASSETS = delete("asset", "expires_at < now()");

    /** A known copy keeps the capture that dates it. */
    private static final String UNUSED_CAPTURES = """
            delete from capture c where run_id = :run and key between :first and :last
                and not exists (select from item i where i.sha256 = c.sha256 and i.run_id = :run)
                and not exists (select from item i where i.page_sha256 = c.sha256 and i.run_id = :run)
                and not (status = 200 and exists (
                    select from known_copy k join run r on r.job = k.job
                    where k.sha256 = c.sha256 and r.id = :run and c.captured_at = (
                        select min(captured_at) from capture where sha256 = c.sha256)))""";

    private final Cleanup cleanup;
    private final JdbcClient sql;

    OldRows(Cleanup cleanup) {
        this.cleanup = cleanup;
        this.sql = cleanup.sql();
    }

    /** Returns how many rows were removed or emptied. */
    long remove(Instant cutoff) {
        long rows = cleanup.repeat(EXPIRED_ASSETS, Map.of());
        for (var next = oldest(cutoff); next.isPresent(); next = oldest(cutoff)) {
            String run = next.get();
            if (!Boolean.TRUE.equals(cleanup.transaction().execute(status -> seal(run, cutoff)))) continue;
            for (var units = cleanup.unitsAfter(0, run);
                    !units.isEmpty();
                    units = cleanup.unitsAfter(Collections.max(units), run)) {
                for (String step : UNIT_STEPS) rows += cleanup.repeat(step, Map.of("units", units));
            }
            for (String step : RUN_STEPS) rows += cleanup.repeat(step, Map.of("run", run));
            if (!keepsCaptures(run)) rows += thinCaptures(run);
            sql.sql("update run set pruned = true where id = ?").param(run).update();
        }
        return rows;
    }

    private boolean keepsCaptures(String run) {
        return sql.sql("select (spec -> 'options' ->> 'keepCaptures')::boolean is true from run where id = ?")
                .param(run)
                .query(Boolean.class)
                .single();
    }

    /** Steps through the keys, since most rows may stay and would be read again for each batch. */
    private long thinCaptures(String run) {
        long rows = 0;
        for (List<UUID> keys = keysAfter(new UUID(0, 0), run);
                !keys.isEmpty();
                keys = keysAfter(keys.get(keys.size() - 1), run)) {
            rows += sql.sql(UNUSED_CAPTURES)
                    .params(Map.of("run", run, "first", keys.get(0), "last", keys.get(keys.size() - 1)))
                    .update();
        }
        return rows;
    }

    private List<UUID> keysAfter(UUID key, String run) {
        return sql.sql("select key from capture where run_id = ? and key > ? order by key limit ?")
                .params(run, key, Cleanup.BATCH)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
    }

    private Optional<String> oldest(Instant cutoff) {
        return sql.sql("""
                        select id from run r where not pruned and ended_at < ?
                            and not exists (select from run replay where replay.ended_at is null and replay.replay_of = r.id)
                        order by ended_at limit 1""")
                .param(Timestamp.from(cutoff))
                .query((row, n) -> row.getString("id"))
                .optional();
    }

    /**
     * Clears the units' progress, which tells {@code retry} and {@code resume} that the backlog is gone, unless one of
     * them locked the run first. The run's timing is computed first, while its attempts still exist.
     */
    private boolean seal(String run, Instant cutoff) {
        int ended = sql.sql(
                        "update run set timing = coalesce(timing, measure_time(id, null)) where id = ? and ended_at < ?")
                .params(run, Timestamp.from(cutoff))
                .update();
        if (ended == 0) return false;
        sql.sql("""
                        update unit u
                        set progress = null, ended_at = coalesce(u.ended_at, r.ended_at),
                            timing = case when u.requests > 0 and (u.ended_at is null or u.timing is null) then measure_time(r.id, u.id) else u.timing end
                        from run r where r.id = u.run_id and r.id = ?""").param(run).update();
        return true;
    }
}
