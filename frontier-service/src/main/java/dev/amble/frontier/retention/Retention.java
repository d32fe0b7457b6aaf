package dev.amble.frontier.retention;

import dev.amble.common.service.Chore;
import dev.amble.common.store.PrunableStore;
import dev.amble.frontier.db.SlowStatements;
import io.micrometer.core.instrument.Metrics;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Removes old data in the background, on one frontier at a time. Every step is idempotent, so an interrupted sweep is
 * repeated.
 */
@Component
final class Retention extends Chore {
    private static final Logger LOG = LoggerFactory.getLogger(Retention.class);
    private static final Duration AFTER_START = Duration.ofMinutes(1);
    private static final String LOCK = "hashtext('amble retention')";

    private final JdbcTemplate jdbc;
    private final PrunableStore store;
    private final RetentionSettings settings;
    private final Clock clock;
    private Instant due;

    Retention(JdbcTemplate jdbc, PrunableStore store, RetentionSettings settings, Clock clock) {
        super(tick(settings));
        this.jdbc = jdbc;
        this.store = store;
        this.settings = settings;
        this.clock = clock;
        this.due = clock.instant().plus(tick(settings));
    }

    private static Duration tick(RetentionSettings settings) {
        return Collections.min(List.of(AFTER_START, settings.period()));
    }

    @Override
    protected void work() {
        if (clock.instant().isBefore(due)) return;
        due = clock.instant().plus(tick(settings)); // should it fail
        // All of it runs on the connection that holds the lock, and so stops when the lock is lost.
        jdbc.execute((ConnectionCallback<Boolean>) connection -> {
            DataSource locked = new SingleConnectionDataSource(connection, true);
            JdbcClient sql = JdbcClient.create(locked);
            boolean ours = sql.sql("select pg_try_advisory_lock(" + LOCK + ")")
                    .query(Boolean.class)
                    .single();
            if (!ours) return false;
            SlowStatements.allowOn(connection);
            try {
                sweep(sql, new TransactionTemplate(new JdbcTransactionManager(locked)));
            } finally {
                sql.sql("select pg_advisory_unlock(" + LOCK + ")").query().singleValue();
            }
            return true;
        });
        due = clock.instant().plus(settings.period());
    }

    @Override
    protected Duration longestWait() {
        return SlowStatements.LONGEST;
    }

    private void sweep(JdbcClient sql, TransactionTemplate transaction) {
        Instant cutoff = clock.instant().minus(settings.retention());
        long rows = new OldRows(sql, transaction).remove(cutoff);
        long bodies = new UnusedBodies(sql, store, clock).remove(cutoff);
        Metrics.counter("amble.retention.removed", "what", "rows").increment((double) rows);
        Metrics.counter("amble.retention.removed", "what", "bodies").increment((double) bodies);
        if (rows + bodies > 0) LOG.info("Removed {} rows and {} bodies from before {}", rows, bodies, cutoff);
    }
}
