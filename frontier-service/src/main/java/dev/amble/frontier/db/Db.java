package dev.amble.frontier.db;

import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** {@link JdbcClient} for Amble's own types, and for statements that write many rows at once. */
@Component
public final class Db {
    private static final Pattern JSON_NUL = Pattern.compile("(?<!\\\\)((?:\\\\\\\\)*+)\\\\u0000");

    private final JdbcClient jdbc;

    Db(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public JdbcClient.StatementSpec sql(String statement, @Nullable Object... arguments) {
        JdbcClient.StatementSpec spec = jdbc.sql(statement);
        for (Object argument : arguments) {
            spec = spec.param(parameter(argument));
        }
        return spec;
    }

    /** Passes {@code rows} as one array for each column, which the statement casts and unnests. */
    @SafeVarargs
    public final <T> JdbcClient.StatementSpec rows(String statement, Collection<T> rows, Column<T>... columns) {
        JdbcClient.StatementSpec spec = jdbc.sql(statement);
        for (Column<T> column : columns) {
            spec = spec.param((Object) rows.stream()
                    .map(row -> Objects.toString(parameter(column.of(row)), null))
                    .toArray(String[]::new));
        }
        return spec;
    }

    /** JSON for a json or jsonb column, neither of which can give back the character NUL. */
    public static String jsonb(Object value) {
        String json = Json.write(value);
        return json.contains("\\u0000") ? JSON_NUL.matcher(json).replaceAll("$1") : json;
    }

    public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    private static @Nullable Object parameter(@Nullable Object value) {
        if (value instanceof String text) return text.replace("\0", "");
        if (value instanceof Instant instant) return instant.atOffset(ZoneOffset.UTC);
        if (value instanceof Enum<?> constant) return constant.name().toLowerCase(Locale.ROOT);
        return value instanceof WebUrl || value instanceof Host ? value.toString() : value;
    }

    public interface Column<T> {
        @Nullable
        Object of(T row);
    }
}
