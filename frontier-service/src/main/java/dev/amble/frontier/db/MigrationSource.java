package dev.amble.frontier.db;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.stereotype.Component;

/**
 * Gives Flyway connections with no time-out, since a migration may take hours. They are the frontier's first, so this is
 * also where it refuses a pooler in transaction mode, before a session lock is left behind on one of its connections.
 */
@Component
final class MigrationSource implements FlywayConfigurationCustomizer {
    private static final int ROUNDS = 3;

    @Override
    public void customize(FluentConfiguration flyway) {
        DataSource pool = flyway.getDataSource();
        flyway.dataSource(new DelegatingDataSource(pool) {
            @Override
            public Connection getConnection() throws SQLException {
                requireOwnSessions(pool);
                Connection connection = pool.getConnection();
                connection.setNetworkTimeout(Runnable::run, 0);
                return connection;
            }
        });
    }

    /** Behind such a pooler, one client is served by several server processes, or two clients by one. */
    private static void requireOwnSessions(DataSource pool) throws SQLException {
        try (Connection first = pool.getConnection();
                Connection second = pool.getConnection()) {
            int own = serverProcess(first);
            for (int round = 0; round < ROUNDS; round++) {
                if (serverProcess(first) != own || serverProcess(second) == own) {
                    throw new IllegalStateException("SPRING_DATASOURCE_URL names a pooler in transaction mode, which"
                            + " would hand the frontier's session locks and settings to other clients. Connect the"
                            + " frontier to Postgres itself, or set pool_mode = session for it. Fetchers may stay.");
                }
            }
        }
    }

    private static int serverProcess(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("select pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }
}
