package dev.amble.frontier.history;

import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.RowMapper;
import tools.jackson.databind.node.ObjectNode;

/** How an {@link Item} is read. */
public final class ItemRows {
    /** Ready for a WHERE clause on the item {@code i}, its run {@code r} and its unit {@code u}. */
    public static final String SELECT = """
            select i.id, i.seq, i.run_id, r.request_id, r.job, u.seed, i.kind, i.number, i.url, i.page, i.title, i.file,
                   i.sha256, i.bytes, i.media_type, i.width, i.height, i.found_by, i.small,
                   i.list, i.key, i.parents, i.fields, i.saved_at, i.withdrawn, i.post, i.post_title, i.removed_at
            from item i join run r on r.id = i.run_id join unit u on u.id = i.unit_id
            """;

    public static final RowMapper<Item> MAPPER = (row, number) -> item(row);

    private ItemRows() {}

    static Item item(ResultSet row) throws SQLException {
        String[] parents = ColumnReaders.jsonOrNull(row, "parents", String[].class);
        return new Item(
                row.getObject("id", UUID.class),
                row.getString("run_id"),
                row.getString("request_id"),
                row.getString("seed"),
                ColumnReaders.constant(row, "kind", Recipe.Kind.class),
                row.getLong("number"),
                row.getString("url"),
                row.getString("page"),
                row.getString("title"),
                row.getString("file"),
                row.getString("sha256"),
                row.getLong("bytes"),
                row.getString("media_type"),
                row.getObject("width", Integer.class),
                row.getObject("height", Integer.class),
                row.getString("found_by"),
                row.getBoolean("small"),
                row.getString("list"),
                row.getString("key"),
                parents == null ? null : List.of(parents),
                ColumnReaders.jsonOrNull(row, "fields", ObjectNode.class),
                ColumnReaders.instant(row, "saved_at"),
                row.getBoolean("withdrawn"),
                row.getString("post"),
                row.getString("post_title"),
                row.getString("job"),
                ColumnReaders.instantOrNull(row, "removed_at"));
    }
}
