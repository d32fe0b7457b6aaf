package dev.amble.frontier.retention;

import java.sql.Timestamp;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** Removes the working data of runs that ended before a cutoff. No statement touches more than a batch of rows. */
final class OldRows {
    private static final int BATCH = 5000;
    private static final int UNITS_AT_ONCE = 1000;
    private static final String OF_UNITS = "unit_id in (:units)";
    private static final String OF_RUN = "run_id = :run";
    private static final String OWN_JAR = "jar = 'run:' || :run";

    private static final List<String> UNIT_STEPS = List.of(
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

    private final JdbcClient sql;
    private final TransactionTemplate transaction;

    OldRows(JdbcClient sql, TransactionTemplate transaction) {
        this.sql = sql;
        this.transaction = transaction;
    }

    /** Returns how many rows were removed or emptied. */
    long remove(Instant cutoff) {
        long rows = repeat(EXPIRED_ASSETS, Map.of());
        for (var next = oldest(cutoff); next.isPresent(); next = oldest(cutoff)) {
            String run = next.get();
            if (!Boolean.TRUE.equals(transaction.execute(status -> seal(run, cutoff)))) continue;
            for (var units = unitsAfter(0, run); !units.isEmpty(); units = unitsAfter(Collections.max(units), run)) {
                for (String step : UNIT_STEPS) rows += repeat(step, Map.of("units", units));
            }
            for (String step : RUN_STEPS) rows += repeat(step, Map.of("run", run));
            sql.sql("update run set pruned = true where id = ?").param(run).update();
        }
        return rows;
    }

    private List<Long> unitsAfter(long unit, String run) {
        return sql.sql("select id from unit where run_id = ? and id > ? order by id limit ?")
                .params(run, unit, UNITS_AT_ONCE)
                .query((row, n) -> row.getLong("id"))
                .list();
    }

    private Optional<String> oldest(Instant cutoff) {
        return sql.sql("select id from run where not pruned and ended_at < ? order by ended_at limit 1")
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

    private long repeat(String statement, Map<String, ?> values) {
        long rows = 0;
        int changed;
        do {
            changed = sql.sql(statement).params(values).update();
            rows += changed;
        } while (changed == BATCH);
        return rows;
    }

    private static String delete(String table, String condition) {
        return batch("delete from " + table, table, condition);
    }

    private static String batch(String change, String table, String condition) {
        return "%s where ctid = any (array(select ctid from %s where %s limit %d))"
                .formatted(change, table, condition, BATCH);
    }
}
