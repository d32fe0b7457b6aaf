package dev.amble.fetcher.capture;

import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.store.PackedStore;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the frontier's tables of captures and packed bodies. */
@Internal
public final class CaptureQueries implements CaptureIndex {
    private static final Duration ASK_AGAIN = Duration.ofSeconds(5);

    private final JdbcClient jdbc;
    private final Time time;

    /** Packing is never turned off, so it is asked for only until it is on. */
    private volatile boolean packing;

    private Instant askedAt = Instant.EPOCH;

    /** @param rank 0 for a success or a redirect, 1 for a final error, and 2 for a failure */
    record Row(Locator head, int status, int rank, boolean packed) {
        boolean failed() {
            return rank == 2;
        }
    }

    public CaptureQueries(JdbcClient jdbc, Time time) {
        this.jdbc = jdbc;
        this.time = time;
    }

    @Override
    public boolean packing() {
        return packing || askWhetherPacking();
    }

    @Override
    public Optional<Locator> placeOf(BodyRef body) {
        if (body.size() == 0 || body.size() > PackedStore.LARGEST_PACKED) return Optional.empty();
        return jdbc.sql(
                        "select segment, body_offset, bytes from packed_body where sha256 = ? order by segment desc limit 1")
                .param(body.sha256())
                .query((row, n) -> new Locator(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)))
                .optional();
    }

    @Override
    public Optional<Instant> firstCapturedAt(BodyRef body) {
        return jdbc.sql("select captured_at from capture where sha256 = ? order by captured_at limit 1")
                .param(body.sha256())
                .query((row, n) -> row.getTimestamp(1).toInstant())
                .optional();
    }

    /** A run's first answers to one request, by rank and then by time. */
    List<Row> answers(String run, UUID key, int most) {
        return jdbc.sql("""
                        select segment, head_offset, head_length, status,
                               case when failed then 2 when status >= 400 then 1 else 0 end as rank,
                               (select b.body_offset = c.head_offset + c.head_length
                                from packed_body b where b.sha256 = c.sha256 and b.segment = c.segment)
                        from capture c where run_id = ? and key = ? order by rank, captured_at, id limit ?""")
                .params(run, key, most)
                .query((row, n) -> new Row(
                        new Locator(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)),
                        row.getInt(4),
                        row.getInt(5),
                        row.getBoolean(6)))
                .list();
    }

    private synchronized boolean askWhetherPacking() {
        if (!packing && time.now().isAfter(askedAt.plus(ASK_AGAIN))) {
            packing = jdbc.sql("select packing from store_state")
                    .query(Boolean.class)
                    .single();
            askedAt = time.now();
        }
        return packing;
    }
}
