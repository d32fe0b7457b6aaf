package dev.amble.cli.stack;

import java.sql.Timestamp;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Queries the services' tables to tell when the stack is ready and when it is idle. */
final class StatusQueries implements AutoCloseable {
    private final SingleConnectionDataSource connection;
    private final JdbcClient sql;

    StatusQueries(Wiring wiring) {
        connection = new SingleConnectionDataSource(wiring.jdbcUrl(), Wiring.OWNER, wiring.ownerPassword(), true);
        sql = JdbcClient.create(connection);
    }

    /** A new home has no tables until a frontier has run. */
    boolean hasTables() {
        return holds("to_regclass('lease') is not null");
    }

    /** The latest lease expiry, read before a fetcher starts. A lease that lasts beyond it has a live owner. */
    Instant lastExpiry() {
        if (!hasTables()) return Instant.EPOCH;
        return sql.sql("select coalesce(max(expires_at), 'epoch') from lease")
                .query(Timestamp.class)
                .single()
                .toInstant();
    }

    /** A lease's new owner waits 1.5 s before its first request. A command takes the last 0.5 s to start anyway. */
    boolean leasesSettled(int partitions, Instant lastExpiry) {
        return sql.sql("""
                        select count(*) >= ? from lease
                        where expires_at > greatest(now(), ?) and acquired_at < now() - interval '1 second'""")
                .params(partitions, Timestamp.from(lastExpiry))
                .query(Boolean.class)
                .single();
    }

    boolean hasPendingWork() {
        return holds("""
                exists (select from run where status = 'running')
                or exists (select from job where schedule is not null)
                or exists (select from run where verdict_unsent)
                or exists (select from item where unsent and not held)
                or exists (select from item where unwritten and not held)
                or exists (select from webhook)""");
    }

    private boolean holds(String condition) {
        return sql.sql("select " + condition).query(Boolean.class).single();
    }

    @Override
    public void close() {
        connection.destroy();
    }
}
