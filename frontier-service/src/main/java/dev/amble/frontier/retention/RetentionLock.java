package dev.amble.frontier.retention;

import dev.amble.common.store.PrunableStore;
import dev.amble.frontier.db.SlowStatements;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import javax.sql.DataSource;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Lets one thread in the whole cluster remove data at a time. */
@Component
record RetentionLock(JdbcTemplate jdbc, PrunableStore store, Clock clock) {
    private static final String LOCK = "hashtext('amble retention')";
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(200);

    /** Empty if another had the lock for all of {@code patience}. */
    <T> Optional<T> within(Duration patience, Function<Cleanup, T> work) {
        Instant deadline = clock.instant().plus(patience);
        while (true) {
            Optional<T> result = once(work);
            if (result.isPresent() || !clock.instant().isBefore(deadline)) return result;
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
    }

    /** All the work runs on the connection that holds the lock, and so stops when the lock is lost. */
    private <T> Optional<T> once(Function<Cleanup, T> work) {
        return jdbc.execute((ConnectionCallback<Optional<T>>) connection -> {
            DataSource locked = new SingleConnectionDataSource(connection, true);
            JdbcClient sql = JdbcClient.create(locked);
            boolean ours = sql.sql("select pg_try_advisory_lock(" + LOCK + ")")
                    .query(Boolean.class)
                    .single();
            if (!ours) return Optional.empty();
            SlowStatements.allowOn(connection);
            try {
                var transaction = new TransactionTemplate(new JdbcTransactionManager(locked));
                return Optional.of(work.apply(new Cleanup(sql, transaction, store, clock)));
            } finally {
                sql.sql("select pg_advisory_unlock(" + LOCK + ")").query().singleValue();
            }
        });
    }
}
