package dev.amble.frontier.web.sql;

import static java.util.Objects.requireNonNull;

import dev.amble.frontier.web.security.ApiToken;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.server.ResponseStatusException;

/** The login that can read the {@code history} views and nothing else. It is set up once the migrations have run. */
@Component
final class ReaderRole implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(ReaderRole.class);

    /** What the driver holds of an answer at once. */
    private static final String BUFFER = "32M";

    private final JdbcTemplate jdbc;
    private final TransactionTemplate transaction;
    private final SqlLoginSettings settings;
    private final String password;

    ReaderRole(JdbcTemplate jdbc, TransactionTemplate transaction, SqlLoginSettings settings, ApiToken token) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.settings = settings;
        this.password = settings.password().isEmpty() ? token.derive("sql password") : settings.password();
    }

    /** {@code quoted} is the name as SQL takes it; {@code privileged} says that the role can reach a table. */
    private record Role(String name, String quoted, boolean present, boolean privileged) {}

    @Override
    public void afterSingletonsInstantiated() {
        Role role = look();
        if (role.privileged()) {
            LOG.warn("`amble sql` is off. {}", tooPrivileged(role));
            return;
        }
        // A DBA may have made the login, and left only the grants to the owner of the views.
        boolean made = succeeds(this::makeLogin);
        boolean granted = succeeds(() -> grants(role).forEach(jdbc::execute));
        if (!granted || (!made && settings.password().isEmpty())) {
            LOG.warn("`amble sql` may not work. {}", advice(role));
        }
    }

    /** A connection of its own for each query, so that no setting or lock outlives one. */
    Connection connect() {
        Role role = look();
        if (role.privileged()) throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, tooPrivileged(role));
        var source = new PGSimpleDataSource();
        source.setUrl(requireNonNull(jdbc.execute(
                (ConnectionCallback<String>) own -> own.getMetaData().getURL())));
        source.setUser(role.name()); // after the URL, which may name the frontier's own login
        source.setPassword(password);
        source.setApplicationName("amble sql");
        source.setMaxResultBuffer(BUFFER);
        source.setSocketTimeout(
                (int) settings.timeout().multipliedBy(2).plusSeconds(5).toSeconds());
        try {
            return source.getConnection();
        } catch (SQLException e) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, e.getMessage() + ". " + advice(role), e);
        }
    }

    private Role look() {
        return JdbcClient.create(jdbc)
                .sql("""
                        select name, quote_ident(name) as quoted, r.oid is not null as present,
                               coalesce(r.rolcreaterole or has_any_column_privilege(r.oid, 'run_access', 'select'), false) as privileged
                        from coalesce(nullif(?, ''), current_database() || '_reader') name
                        left join pg_roles r on r.rolname = name""")
                .param(settings.user())
                .query(Role.class)
                .single();
    }

    private void makeLogin() {
        Role role = look();
        if (!role.present()) jdbc.execute("create role " + role.quoted() + " login");
        defaults(role).forEach(jdbc::execute);
        jdbc.execute((ConnectionCallback<Role>) connection -> {
            // The driver sends a hash, so the password reaches no server log.
            connection
                    .unwrap(PGConnection.class)
                    .alterUserPassword(role.name(), password.toCharArray(), "scram-sha-256");
            return role;
        });
    }

    /** For people who connect with a client of their own. */
    private static List<String> defaults(Role role) {
        return Stream.of(
                        "default_transaction_read_only = on",
                        "search_path = history",
                        "statement_timeout = '5min'",
                        "idle_in_transaction_session_timeout = '5min'")
                .map(setting -> "alter role " + role.quoted() + " set " + setting)
                .toList();
    }

    private static List<String> grants(Role role) {
        return List.of(
                "grant usage on schema history to " + role.quoted(),
                "grant select on all tables in schema history to " + role.quoted(),
                "grant execute on all functions in schema history to " + role.quoted());
    }

    private boolean succeeds(Runnable statements) {
        try {
            transaction.executeWithoutResult(status -> {
                jdbc.execute("select pg_advisory_xact_lock(hashtext('amble reader role'))"); // frontiers start together
                statements.run();
            });
            return true;
        } catch (DataAccessException e) {
            LOG.info(
                    "Cannot set up the login for `amble sql`: {}",
                    e.getMostSpecificCause().getMessage());
            return false;
        }
    }

    private static String advice(Role role) {
        return "Have a DBA run this in Amble's database, and set AMBLE_SQL_PASSWORD to the password: create role "
                + role.quoted() + " login password '...'; " + String.join("; ", grants(role)) + ";";
    }

    private static String tooPrivileged(Role role) {
        return "The role " + role.quoted() + " can reach more than the history views. Set AMBLE_SQL_USER to a role"
                + " that is used for nothing else, or leave it unset.";
    }
}
