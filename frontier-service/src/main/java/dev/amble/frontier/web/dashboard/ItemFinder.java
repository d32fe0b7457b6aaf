package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import dev.amble.common.item.Item;
import dev.amble.common.text.Json;
import dev.amble.frontier.history.ItemRows;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Searches, sorts and pages items. */
@Component
final class ItemFinder {
    private static final int PAGE = 60;

    /** The whole text is tried first, which is quick but also matches the fields' names. */
    private static final String FIELD_HOLDS = """
            strpos(lower(fields::text), lower(:inJson)) > 0
            and exists (select from jsonb_each_text(fields::jsonb) f where strpos(lower(f.value), lower(:text)) > 0)""";

    private static final String ITEM_HOLDS = """
            case when fields is null then strpos(lower(concat_ws(' ', title, file, url)), lower(:text)) > 0
                 else %s end""".formatted(FIELD_HOLDS);

    private final JdbcClient sql;

    ItemFinder(JdbcClient sql) {
        this.sql = sql;
    }

    /** In the order of saving, unless the search names a field. */
    ItemsView ofRun(String run, ItemSearch search) {
        return find(
                "select id from item where run_id = :owner and not held and not withdrawn",
                ITEM_HOLDS,
                "seq",
                run,
                search);
    }

    /** Each record in its newest version, the latest change first. */
    ItemsView ofJob(String job, ItemSearch search) {
        return find(
                "select item_id from record where job = :owner", FIELD_HOLDS, "last_changed_at desc, id", job, search);
    }

    private ItemsView find(String select, String holds, String usualOrder, String owner, ItemSearch search) {
        String filter = search.text().isEmpty() ? "" : " and " + holds;
        String order = search.field().isEmpty()
                ? ""
                : "nullif((fields -> :field::text)::jsonb, 'null') " + (search.descending() ? "desc" : "asc")
                        + " nulls last, ";
        String quoted = Json.write(search.text());
        UUID[] ids = sql.sql(select + filter + " order by " + order + usualOrder + " offset :offset limit :size")
                .param("owner", owner)
                .param("text", search.text())
                .param("inJson", quoted.substring(1, quoted.length() - 1))
                .param("field", search.field())
                .param("offset", search.offset())
                .param("size", PAGE + 1)
                .query(UUID.class)
                .list()
                .toArray(UUID[]::new);
        List<Item> read = sql.sql(ItemRows.SELECT + "where i.id = any (?) order by array_position(?, i.id)")
                .param(ids)
                .param(ids)
                .query(ItemRows.MAPPER)
                .list();
        Page<Item> page = Page.of(read, PAGE, last -> search.offset() + PAGE, item -> item);
        return ItemsView.of(PagedRows.of(page, search.offset() == 0, "items"), search);
    }
}
