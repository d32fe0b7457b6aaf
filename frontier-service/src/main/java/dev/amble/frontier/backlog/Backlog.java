package dev.amble.frontier.backlog;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Track;
import dev.amble.frontier.unit.Unit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** A link is entered once for each unit, and read once, by its queue's cursor. */
@Component
public final class Backlog {
    /** Spares Postgres the links that every page repeats. It only ever holds what has been committed. */
    private final Cache<Seen, Boolean> seen =
            Caffeine.newBuilder().maximumSize(100_000).executor(Runnable::run).build();

    private final Db db;

    Backlog(Db db) {
        this.db = db;
    }

    /** An errand on its way in. A second offer with the same {@code key} is ignored. */
    public record Offer(Unit unit, Track track, UUID key, Errand errand) {}

    /** Asks for the next links of a queue. */
    public record Want(Unit unit, Cursors.Cursor cursor, long count) {}

    /** An errand on its way out. */
    public record Link(Unit unit, int queue, Errand errand) {}

    private record Seen(long unit, UUID key) {}

    private record Row(Offer offer, int queue, long position) {}

    public void enter(List<Offer> offers) {
        Map<Seen, Row> rows = new LinkedHashMap<>();
        Map<Long, Unit> units = new HashMap<>();
        for (Offer offer : offers) {
            var key = new Seen(offer.unit().id(), offer.key());
            if (rows.containsKey(key) || seen.getIfPresent(key) != null) continue;
            Cursors cursors = offer.unit().cursors();
            rows.put(
                    key,
                    new Row(
                            offer,
                            cursors.queueOf(offer.errand().url().host(), offer.track()),
                            cursors.takePosition()));
            units.put(offer.unit().id(), offer.unit());
        }
        if (rows.isEmpty()) return;
        db.rows(
                        """
                with entered as (
                    insert into link (unit_id, key, queue, position, errand)
                    select * from unnest(?::bigint[], ?::uuid[], ?::int[], ?::bigint[], ?::text[])
                    on conflict do nothing returning unit_id, queue)
                select unit_id, queue, count(*) from entered group by 1, 2
                """,
                        rows.values(),
                        row -> row.offer().unit().id(),
                        row -> row.offer().key(),
                        Row::queue,
                        Row::position,
                        row -> Json.write(row.offer().errand()))
                .query(counted -> {
                    requireNonNull(units.get(counted.getLong(1)))
                            .cursors()
                            .entered(counted.getInt(2), counted.getLong(3));
                });
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                rows.keySet().forEach(key -> seen.put(key, true));
            }
        });
    }

    /** Reads in the order of entry, and moves the cursors on. */
    public List<Link> next(List<Want> wants) {
        if (wants.isEmpty()) return List.of();
        return db.rows(
                        """
                select w.n, l.position, l.errand
                from unnest(?::bigint[], ?::int[], ?::bigint[], ?::bigint[]) with ordinality as w(unit_id, queue, position, count, n),
                lateral (select position, errand from link
                    where unit_id = w.unit_id and queue = w.queue and position > w.position order by position limit w.count) l
                order by w.n, l.position
                """,
                        wants,
                        want -> want.unit().id(),
                        want -> want.cursor().queue(),
                        want -> want.cursor().position(),
                        Want::count)
                .query((row, n) -> {
                    Want want = wants.get(row.getInt("n") - 1);
                    want.unit().cursors().read(want.cursor().queue(), row.getLong("position"));
                    return new Link(
                            want.unit(), want.cursor().queue(), Json.read(row.getString("errand"), Errand.class));
                })
                .list();
    }
}
