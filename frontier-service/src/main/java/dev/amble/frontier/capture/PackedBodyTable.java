package dev.amble.frontier.capture;

import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.store.PackedBodies;
import dev.amble.frontier.db.Db;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Where each copy of a packed body is. */
@Component
@Internal
public final class PackedBodyTable implements PackedBodies {
    private final Db db;

    PackedBodyTable(Db db) {
        this.db = db;
    }

    public record Copy(BodyRef body, Locator place) {}

    /** Of two copies in one segment, the first counts. */
    public void add(Collection<Copy> copies) {
        if (copies.isEmpty()) return;
        db.rows(
                        """
                        insert into packed_body select * from unnest(?::text[], ?::uuid[], ?::bigint[], ?::int[])
                        order by 1, 2, 3 on conflict do nothing
                        """,
                        copies,
                        copy -> copy.body().sha256(),
                        copy -> copy.place().segment(),
                        copy -> copy.place().offset(),
                        copy -> copy.place().length())
                .update();
    }

    @Override
    public List<Locator> placesOf(BodyRef body) {
        return db.sql(
                        "select segment, body_offset, bytes from packed_body where sha256 = ? order by segment desc limit 5",
                        body.sha256())
                .query((row, n) -> new Locator(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)))
                .list();
    }
}
