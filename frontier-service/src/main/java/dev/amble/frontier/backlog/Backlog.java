package dev.amble.frontier.backlog;

import dev.amble.frontier.db.Db;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Track;
import dev.amble.frontier.unit.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * The queues of links that each unit has yet to fetch. A link is added once, and read once through its queue's cursor.
 */
@Component
public final class Backlog {
    private final Db db;
    private final VisitedSet visited;

    Backlog(Db db, VisitedSet visited) {
        this.db = db;
        this.visited = visited;
    }

    /** An errand to add. A second one with the same {@code key} is ignored. */
    public record Offer(Unit unit, Track track, UUID key, Errand errand) {}

    /** Asks for the next links of a queue. */
    public record Want(Unit unit, Cursors.Cursor cursor, long count) {}

    /** An errand that has been read from a queue. */
    public record Link(Unit unit, int queue, Errand errand) {}

    private record Queue(Unit unit, int number) {}

    private record Filled(Queue queue, BacklogRow errands) {}

    private record Row(long unit, int queue, long position, BacklogRow errands) {}

    public void enter(List<Offer> offers) {
        Map<VisitedSet.Key, Offer> distinct = new LinkedHashMap<>();
        offers.forEach(
                offer -> distinct.putIfAbsent(new VisitedSet.Key(offer.unit().id(), offer.key()), offer));
        distinct.keySet().retainAll(visited.add(distinct.keySet()));
        if (distinct.isEmpty()) return;
        db.rows(
                        """
                        insert into backlog (unit_id, queue, position, errand, other_urls)
                        select * from unnest(?::bigint[], ?::int[], ?::bigint[], ?::text[], ?::text[])
                        """,
                        packed(distinct.values()).stream().map(Backlog::append).toList(),
                        Row::unit,
                        Row::queue,
                        Row::position,
                        row -> row.errands().first(),
                        row -> row.errands().otherUrls())
                .update();
    }

    /** Reads in the order of adding, and advances the cursors. */
    public List<Link> next(List<Want> wants) {
        if (wants.isEmpty()) return List.of();
        List<Link> links = new ArrayList<>();
        long[] owed = wants.stream().mapToLong(Want::count).toArray();
        db.rows(
                        """
                        select w.n, b.position, b.errand, b.other_urls
                        from unnest(?::bigint[], ?::int[], ?::bigint[], ?::bigint[]) with ordinality as w(unit_id, queue, position, count, n),
                        lateral (select position, errand, other_urls from backlog
                                 where unit_id = w.unit_id and queue = w.queue and position > w.position order by position limit w.count) b
                        order by w.n, b.position
                        """,
                        wants,
                        want -> want.unit().id(),
                        want -> want.cursor().queue(),
                        want -> want.cursor().position(),
                        Want::count)
                .query(row -> {
                    int n = row.getInt("n") - 1;
                    if (owed[n] == 0) return;
                    BacklogRow errands = BacklogRow.read(row.getString("errand"), row.getString("other_urls"));
                    List<Link> taken = take(wants.get(n), errands, row.getLong("position"), owed[n]);
                    owed[n] -= taken.size();
                    links.addAll(taken);
                });
        return links;
    }

    private static List<Filled> packed(Collection<Offer> offers) {
        List<Filled> rows = new ArrayList<>();
        Map<Queue, BacklogRow> filling = new HashMap<>();
        for (Offer offer : offers) {
            Errand errand = offer.errand();
            var queue = new Queue(
                    offer.unit(), offer.unit().cursors().queueOf(errand.url().host(), offer.track()));
            BacklogRow errands = filling.get(queue);
            if (errands != null && errands.add(errand)) continue;
            errands = new BacklogRow(errand);
            filling.put(queue, errands);
            rows.add(new Filled(queue, errands));
        }
        return rows;
    }

    private static Row append(Filled filled) {
        Queue queue = filled.queue();
        long position =
                queue.unit().cursors().append(queue.number(), filled.errands().size());
        return new Row(queue.unit().id(), queue.number(), position, filled.errands());
    }

    /** The row's links that are past the cursor. The row's last link is at position {@code end}. */
    private static List<Link> take(Want want, BacklogRow errands, long end, long most) {
        List<Link> links = new ArrayList<>();
        int queue = want.cursor().queue();
        long start = end - errands.size() + 1;
        for (long at = Math.max(start, want.cursor().position() + 1); at <= end && links.size() < most; at++) {
            want.unit().cursors().read(queue, at);
            links.add(new Link(want.unit(), queue, errands.get((int) (at - start))));
        }
        return links;
    }
}
