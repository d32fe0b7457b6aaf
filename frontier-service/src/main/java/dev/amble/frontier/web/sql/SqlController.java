package dev.amble.frontier.web.sql;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Runs one query of a user's as the {@link ReaderRole}, in a read-only transaction that is never committed. */
@RestController
final class SqlController {
    private static final String PREPARE = """
            select set_config('amble.query', ?, true), set_config('statement_timeout', ?, true),
                   set_config('search_path', 'history', true), set_config('timezone', 'UTC', true)""";

    /**
     * The text travels as a value, and the server opens a cursor only on a single statement that gives rows. All of the
     * query then runs within one FETCH, whose timer is already set by the time that the query could change the setting.
     */
    private static final String OPEN = """
            do $$ declare answer refcursor := 'answer';
            begin open answer no scroll for execute current_setting('amble.query'); end $$""";

    private static final int LONGEST_MESSAGE = 2000;

    private final ReaderRole reader;
    private final Duration timeout;
    private final Semaphore places = new Semaphore(4);

    SqlController(ReaderRole reader, SqlLoginSettings settings) {
        this.reader = reader;
        this.timeout = settings.timeout();
    }

    record Question(@Nullable String query) {}

    @PostMapping("/api/sql")
    QueryResult ask(@RequestBody Question question) throws InterruptedException {
        String query = question.query();
        if (query == null || query.isBlank()) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST, "The query is empty. Try: select * from history.runs");
        }
        if (!places.tryAcquire(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new ResponseStatusException(
                    HttpStatus.TOO_MANY_REQUESTS, "Too many queries are running. Try again in a moment.");
        }
        try (Connection connection = reader.connect()) {
            return run(connection, query);
        } catch (SQLException e) {
            throw refusal(e);
        } finally {
            places.release();
        }
    }

    private QueryResult run(Connection connection, String query) throws SQLException {
        connection.setAutoCommit(false);
        connection.setReadOnly(true);
        try (var prepare = connection.prepareStatement(PREPARE);
                var statement = connection.createStatement()) {
            prepare.setString(1, query);
            prepare.setString(2, Long.toString(timeout.toMillis()));
            prepare.execute();
            statement.execute(OPEN);
            statement.setFetchSize(200);
            try (ResultSet rows = statement.executeQuery("fetch " + (QueryResult.MOST_ROWS + 1) + " from answer")) {
                return QueryResult.read(rows);
            }
        }
    }

    private ResponseStatusException refusal(SQLException fault) {
        ServerErrorMessage said = fault instanceof PSQLException postgres ? postgres.getServerErrorMessage() : null;
        if (said == null) {
            return new ResponseStatusException(
                    HttpStatus.BAD_REQUEST,
                    "The answer could not be read; if its values are" + " very large, select less. "
                            + fault.getMessage(),
                    fault);
        }
        String message = requireNonNullElse(said.getMessage(), "");
        String hint = switch (requireNonNullElse(said.getSQLState(), "")) {
            case "57014" -> "A query may take " + timeout.toMillis() / 1000.0 + " s (AMBLE_SQL_TIMEOUT).";
            case "42P11", "25006" -> "Send one SELECT: queries are read-only.";
            case "42501" -> "Queries are read-only, and see only the views of the schema history.";
            default -> said.getHint();
        };
        String detail = message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
        return new ResponseStatusException(HttpStatus.BAD_REQUEST, hint == null ? detail : detail + ". " + hint, fault);
    }
}
