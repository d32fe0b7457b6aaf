package dev.amble.frontier.web.export;

import dev.amble.common.item.Item;
import dev.amble.common.spill.TemporaryFile;
import dev.amble.frontier.history.ItemRows;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The items of an export, as they stood at one moment. Their ids wait in a temporary file, so a slow download holds
 * neither a connection nor a snapshot that would keep Postgres from vacuuming.
 */
final class ExportSnapshot implements ExportedItems, Closeable {
    private static final int PAGE = 200;
    private static final int ID_BYTES = 16;

    private static final String OF_RUN = "select id from item where run_id = :name and not withdrawn order by seq";
    private static final String OF_JOB = """
            select id from (
                select i.id, i.seq from record c join item i on i.id = c.item_id where c.job = :name
                union all
                -- The answers to a form share one URL, so the last run that saved a URL gives all its items.
                select id, seq from (
                    select i.id, i.seq, i.removed_at,
                           i.run_id = first_value(i.run_id) over (partition by i.url order by i.seq desc) as current
                    from item i join run r on r.id = i.run_id
                    where r.job = :name and not r.checking and i.kind <> 'records' and not i.withdrawn) versions
                where current and removed_at is null
            ) newest order by seq""";

    private static final String BY_ID = ItemRows.SELECT + "where i.id = any (?) order by i.seq";

    /** Later runs may have given an unchanged record more parents. Of two columns with one name, JDBC reads the first. */
    private static final String BY_ID_WITH_ALL_PARENTS = """
            select coalesce((select jsonb_agg(p.parent_key order by p.parent_key)
                             from record c join record_parent p on p.job = c.job and p.record_id = c.entry_id
                             where c.item_id = saved.id), saved.parents) as parents, saved.*
            from (%s) saved order by saved.seq""".formatted(BY_ID);

    private final JdbcClient sql;
    private final Scope scope;
    private final FileChannel ids;

    ExportSnapshot(JdbcClient sql, Scope scope) throws IOException {
        this.scope = scope;
        this.sql = sql;
        this.ids = TemporaryFile.open(".export");
    }

    enum Scope {
        RUN,
        /** The newest version of each item, without the pages that the site has removed. */
        JOB
    }

    /** Needs a transaction, outside of which the driver would read all rows at once. */
    void add(String name) {
        var file = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(ids)));
        try (Stream<UUID> selected = sql
                .sql(scope == Scope.RUN ? OF_RUN : OF_JOB)
                .param("name", name)
                .withFetchSize(10_000)
                .query((row, n) -> row.getObject("id", UUID.class))
                .stream()) {
            for (Iterator<UUID> each = selected.iterator(); each.hasNext(); ) {
                UUID id = each.next();
                file.writeLong(id.getMostSignificantBits());
                file.writeLong(id.getLeastSignificantBits());
            }
            file.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void forEach(Action action) throws IOException {
        InputStream file = Channels.newInputStream(ids.position(0));
        while (ids.position() < ids.size()) {
            for (Item item : read(ByteBuffer.wrap(file.readNBytes(PAGE * ID_BYTES)))) action.accept(item);
        }
    }

    private List<Item> read(ByteBuffer page) {
        var wanted = new UUID[page.remaining() / ID_BYTES];
        Arrays.setAll(wanted, n -> new UUID(page.getLong(), page.getLong()));
        return sql.sql(scope == Scope.RUN ? BY_ID : BY_ID_WITH_ALL_PARENTS)
                .param(wanted)
                .query(ItemRows.MAPPER)
                .list();
    }

    @Override
    public void close() throws IOException {
        ids.close();
    }
}
