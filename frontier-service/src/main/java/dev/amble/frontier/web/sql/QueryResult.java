package dev.amble.frontier.web.sql;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a query gave. {@code truncated} says that it had more rows than one answer holds. */
record QueryResult(List<String> columns, List<List<@Nullable Object>> rows, boolean truncated) {
    static final int MOST_ROWS = 100_000;
    private static final int MOST_CHARACTERS = 16_000_000;
    private static final int CELL_OVERHEAD = 16;
    private static final Pattern FINITE = Pattern.compile("-?\\d.*");

    static QueryResult read(ResultSet result) throws SQLException {
        ResultSetMetaData shape = result.getMetaData();
        List<String> columns = new ArrayList<>();
        List<String> types = new ArrayList<>();
        for (int column = 1; column <= shape.getColumnCount(); column++) {
            columns.add(shape.getColumnLabel(column));
            types.add(shape.getColumnTypeName(column));
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        long characters = 0;
        while (result.next()) {
            if (rows.size() == MOST_ROWS || characters > MOST_CHARACTERS) return new QueryResult(columns, rows, true);
            List<@Nullable Object> row = new ArrayList<>(columns.size());
            for (String type : types) {
                String text = result.getString(row.size() + 1);
                row.add(text == null ? null : value(type, text));
                characters += CELL_OVERHEAD + (text == null ? 0 : text.length());
            }
            rows.add(row);
        }
        return new QueryResult(columns, rows, false);
    }

    /** Numbers and truth values as JSON has them, and all else as Postgres prints it. */
    private static Object value(String type, String text) {
        return switch (type) {
            case "bool" -> text.equals("t");
            case "int2", "int4", "int8", "numeric", "float4", "float8" ->
                FINITE.matcher(text).matches() ? new BigDecimal(text) : text;
            default -> text;
        };
    }
}
