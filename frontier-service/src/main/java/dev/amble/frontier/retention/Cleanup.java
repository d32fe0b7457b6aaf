package dev.amble.frontier.retention;

import dev.amble.common.Internal;
import dev.amble.common.store.PrunableStore;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** What the holder of the retention lock works with, and the questions that all its steps ask. */
@Internal
public record Cleanup(JdbcClient sql, TransactionTemplate transaction, PrunableStore store, Clock clock) {
    /** No statement touches more rows. */
    static final int BATCH = 5000;

    /** For the difference between the store's clock and the database's. */
    private static final Duration SKEW = Duration.ofMinutes(5);

    private static final int UNITS_AT_ONCE = 1000;

    /** A run stores a body some time before a row names it. What was written before this instant has all its rows. */
    Instant beforeUnfinishedRuns() {
        return beforeRuns("status in ('running', 'paused')");
    }

    /** An instant before the start of every run that meets the condition. */
    Instant beforeRuns(String condition) {
        return sql.sql("select started_at from run where " + condition + " order by started_at limit 1")
                .query((row, n) -> row.getTimestamp("started_at").toInstant().minus(SKEW))
                .optional()
                .orElse(Instant.MAX);
    }

    /** Those of the bodies that no row names. */
    Set<String> unnamed(Collection<String> hashes) {
        return sql.sql("select hash from unnest(?::text[]) hash where not body_is_named(hash)")
                .param(hashes.toArray(String[]::new))
                .query((row, n) -> row.getString("hash"))
                .set();
    }

    /** Whether an operator has suspended all removal, as for a back-up. */
    boolean held() {
        return sql.sql("select exists (select from store_state where held_until > now())")
                .query(Boolean.class)
                .single();
    }

    List<Long> unitsAfter(long unit, String run) {
        return sql.sql("select id from unit where run_id = ? and id > ? order by id limit ?")
                .params(run, unit, UNITS_AT_ONCE)
                .query((row, n) -> row.getLong("id"))
                .list();
    }

    /** Runs a statement made by {@link #batch} until it has nothing left to do. Returns how many rows it changed. */
    long repeat(String statement, Map<String, ?> values) {
        long rows = 0;
        int changed;
        do {
            changed = sql.sql(statement).params(values).update();
            rows += changed;
        } while (changed == BATCH);
        return rows;
    }

    static String delete(String table, String condition) {
        return batch("delete from " + table, table, condition);
    }

    static String batch(String change, String table, String condition) {
        return "%s where ctid = any (array(select ctid from %s where %s limit %d))"
                .formatted(change, table, condition, BATCH);
    }
}
