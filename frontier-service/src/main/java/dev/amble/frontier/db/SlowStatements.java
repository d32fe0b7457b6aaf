package dev.amble.frontier.db;

import dev.amble.common.Internal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Lengthens the socket's time-out for statements that read a whole run. The usual one is short, so that a server which
 * has gone silent is soon given up.
 */
@Component
@Internal
public final class SlowStatements {
    public static final Duration LONGEST = Duration.ofHours(1);

    private final JdbcTemplate jdbc;
    private final TransactionTemplate transaction;

    SlowStatements(JdbcTemplate jdbc, TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.transaction = transaction;
    }

    public void inTransaction(Runnable statements) {
        transaction.executeWithoutResult(status -> {
            // A connection that is already dead fails here, within the usual time-out.
            jdbc.execute("select 1");
            jdbc.execute((ConnectionCallback<Connection>) SlowStatements::allowOn);
            statements.run();
        });
    }

    /** Until the connection goes back to the pool. */
    public static Connection allowOn(Connection connection) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, (int) LONGEST.toMillis());
        return connection;
    }
}
