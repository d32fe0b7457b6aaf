package dev.amble.frontier.retention;

import static java.util.Objects.requireNonNull;

import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.capture.SegmentLog;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.store.SegmentStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Copies the live captures and bodies of segments to new ones. A group's rows are switched once it is durable. */
final class SegmentCopier implements AutoCloseable {
    /** Whether the copy {@code b} is needed. Of a body's copies the newest is, so duplicates are merged. */
    static final String LIVE = "body_is_named(b.sha256)"
            + " and not exists (select from packed_body n where n.sha256 = b.sha256 and n.segment > b.segment)";

    private static final int ROWS_AT_ONCE = 1000;

    private static final String HEADS = """
            select head_offset, head_length, coalesce(
                (select b.body_offset = head_offset + head_length and %s
                 from packed_body b where b.sha256 = c.sha256 and b.segment = :segment), false) as with_body
            from (select distinct head_offset, head_length, sha256 from capture
                  where segment = :segment and head_offset > :after order by head_offset limit :most) c
            order by head_offset""".formatted(LIVE);

    private static final String BODIES = """
            select sha256, body_offset, bytes from packed_body b
            where segment = :segment and body_offset > :after and %s order by body_offset limit :most""".formatted(LIVE);

    private final Cleanup cleanup;
    private final SegmentStore segments;
    private final SegmentLog log;
    private final List<Move> group = new ArrayList<>();

    /** The places of the bodies in {@link #group}, whose rows have yet to be switched. */
    private final Set<Locator> copied = new HashSet<>();

    private long weight;

    /** @param head where its capture was, if it has one */
    private record Move(UUID from, @Nullable Locator head, SegmentEntry entry) {}

    private record Switch(Move move, Locator to) {
        BodyRef body() {
            return move.entry().body().orElseThrow();
        }
    }

    private record Head(Locator place, boolean withBody) {}

    private record Body(BodyRef ref, Locator place) {}

    SegmentCopier(Cleanup cleanup) {
        this.cleanup = cleanup;
        segments = cleanup.store().segments();
        log = new SegmentLog(segments, cleanup.clock());
    }

    /** The segment is empty only after the next {@link #flush}. Throws if something live in it cannot be read. */
    void copyFrom(UUID segment) throws IOException {
        for (var heads = heads(segment, -1);
                !heads.isEmpty();
                heads = heads(segment, last(heads).place().offset())) {
            for (Head head : heads) copy(head);
        }
        for (var bodies = bodies(segment, -1);
                !bodies.isEmpty();
                bodies = bodies(segment, last(bodies).place().offset())) {
            for (Body body : bodies.stream()
                    .filter(each -> !copied.contains(each.place()))
                    .toList()) {
                byte[] bytes = read(body.ref(), body.place());
                add(new Move(
                        segment,
                        null,
                        SegmentEntry.bare(body.ref(), bytes, cleanup.clock().instant())));
            }
        }
    }

    void flush() {
        if (group.isEmpty()) return;
        List<Locator> places = log.write(group.stream().map(Move::entry).toList());
        List<Switch> switches = new ArrayList<>();
        for (int n = 0; n < places.size(); n++) switches.add(new Switch(group.get(n), places.get(n)));
        cleanup.transaction().executeWithoutResult(status -> {
            switchHeads(
                    switches.stream().filter(each -> each.move().head() != null).toList());
            switchBodies(switches.stream()
                    .filter(each -> each.move().entry().body().isPresent())
                    .toList());
        });
        group.clear();
        copied.clear();
        weight = 0;
    }

    @Override
    public void close() {
        log.close();
    }

    private void copy(Head head) throws IOException {
        CapturedExchange exchange = CapturedExchange.parse(segments.read(head.place()));
        SegmentEntry entry = SegmentEntry.withoutBody(exchange);
        if (head.withBody()) {
            Locator body = head.place().followedBy(exchange.body());
            entry = SegmentEntry.packed(exchange, read(exchange.body(), body));
            copied.add(body);
        }
        add(new Move(head.place().segment(), head.place(), entry));
    }

    private byte[] read(BodyRef body, Locator place) throws IOException {
        byte[] bytes = segments.read(place);
        if (!BodyRef.of(bytes, bytes.length).equals(body)) {
            throw new IOException("body " + body.sha256() + " has changed");
        }
        return bytes;
    }

    private void add(Move move) {
        group.add(move);
        weight += move.entry().weight();
        if (weight >= SegmentLog.LARGEST_GROUP) flush();
    }

    private List<Head> heads(UUID segment, long after) {
        return page(HEADS, segment, after)
                .query((row, n) -> new Head(new Locator(segment, row.getLong(1), row.getInt(2)), row.getBoolean(3)))
                .list();
    }

    private List<Body> bodies(UUID segment, long after) {
        return page(BODIES, segment, after)
                .query((row, n) -> new Body(
                        new BodyRef(row.getString(1), row.getInt(3)),
                        new Locator(segment, row.getLong(2), row.getInt(3))))
                .list();
    }

    private JdbcClient.StatementSpec page(String query, UUID segment, long after) {
        return cleanup.sql()
                .sql(query)
                .param("segment", segment)
                .param("after", after)
                .param("most", ROWS_AT_ONCE);
    }

    private void switchHeads(List<Switch> switches) {
        cleanup.sql()
                .sql("""
                        update capture c set segment = m.segment, head_offset = m.head_offset, head_length = m.head_length
                        from unnest(?::uuid[], ?::bigint[], ?::uuid[], ?::bigint[], ?::int[])
                            as m(old_segment, old_offset, segment, head_offset, head_length)
                        where c.segment = m.old_segment and c.head_offset = m.old_offset""")
                .param(column(switches, each -> each.move().from()))
                .param(column(
                        switches, each -> requireNonNull(each.move().head()).offset()))
                .param(column(switches, each -> each.to().segment()))
                .param(column(switches, each -> each.to().offset()))
                .param(column(switches, each -> each.to().length()))
                .update();
    }

    private void switchBodies(List<Switch> switches) {
        cleanup.sql()
                .sql("""
                        with moved as (
                            select * from unnest(?::uuid[], ?::text[], ?::uuid[], ?::bigint[], ?::int[])
                                as m(old_segment, sha256, segment, body_offset, bytes)),
                        old as (delete from packed_body b using moved m where b.sha256 = m.sha256 and b.segment = m.old_segment)
                        insert into packed_body select sha256, segment, body_offset, bytes from moved on conflict do nothing""")
                .param(column(switches, each -> each.move().from()))
                .param(column(switches, each -> each.body().sha256()))
                .param(column(switches, each -> each.to().segment()))
                .param(column(
                        switches, each -> each.to().followedBy(each.body()).offset()))
                .param(column(switches, each -> each.body().size()))
                .update();
    }

    private static String[] column(List<Switch> switches, Function<Switch, Object> value) {
        return switches.stream().map(value).map(String::valueOf).toArray(String[]::new);
    }

    private static <T> T last(List<T> rows) {
        return rows.get(rows.size() - 1);
    }
}
