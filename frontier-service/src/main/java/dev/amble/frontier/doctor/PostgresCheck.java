package dev.amble.frontier.doctor;

import dev.amble.common.api.Diagnosis.Check;
import dev.amble.frontier.db.Db;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** The database takes writes, has connections to spare, and agrees with this frontier about the time. */
record PostgresCheck(Db db, Clock clock) implements HealthCheck {
    private static final String NAME = "postgres";
    /** A new lease's tasks are taken back after this long, by the two clocks together. */
    private static final Duration MOST_SKEW = Duration.ofSeconds(2);

    record Server(String version, boolean readOnly, int connections, int mostConnections, Instant now) {}

    @Override
    public Check run() {
        Instant before = clock.instant();
        Server server = db.sql("""
                        select split_part(current_setting('server_version'), ' ', 1) as version,
                               current_setting('transaction_read_only')::boolean as read_only,
                               (select count(*) from pg_stat_activity where datname is not null) as connections,
                               current_setting('max_connections')::int as most_connections, now()""").query(Server.class).single();
        return judge(server, before, clock.instant());
    }

    /** The server read its clock between {@code before} and {@code after}. */
    static Check judge(Server server, Instant before, Instant after) {
        if (server.readOnly()) {
            return Check.failed(NAME, "the database is read-only", "Point SPRING_DATASOURCE_URL at the primary.");
        }
        if (server.now().isBefore(before.minus(MOST_SKEW)) || server.now().isAfter(after.plus(MOST_SKEW))) {
            long seconds = Duration.between(after, server.now()).abs().toSeconds();
            return Check.warning(
                    NAME, "its clock and this frontier's differ by " + seconds + " s", "Run NTP on both machines.");
        }
        String state = "version %s, with %d of %d connections in use"
                .formatted(server.version(), server.connections(), server.mostConnections());
        return server.connections() < server.mostConnections() * 0.9
                ? Check.ok(NAME, state)
                : Check.warning(NAME, state, "Raise max_connections: a frontier takes up to 20, and a fetcher 12.");
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String remedy() {
        return "Check that Postgres is up, and SPRING_DATASOURCE_URL, _USERNAME and _PASSWORD.";
    }
}
