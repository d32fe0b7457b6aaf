package dev.amble.frontier.retention;

import dev.amble.common.Internal;
import dev.amble.common.capture.SegmentLog;
import dev.amble.common.store.SegmentIds;
import dev.amble.common.store.SegmentIndex;
import dev.amble.common.store.SegmentStore;
import dev.amble.common.store.SegmentStore.Stored;
import dev.amble.frontier.db.Db;
import java.io.IOException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Frees the space in segments that nothing needs. What is live in a segment is moved to a new one, and the segment is
 * retired. When no message can still point into it, it is checked once more and deleted. It may be killed at any step.
 */
@Internal
public final class Compactor {
    /** Longer than Kafka keeps a message. */
    public static final Duration GRACE = Duration.ofHours(7);

    private static final Logger LOG = LoggerFactory.getLogger(Compactor.class);
    private static final int SEGMENTS_AT_ONCE = 500;
    private static final long SMALL = 1 << 20;

    /** A segment without an index has lost its writer, once it is this old. */
    private static final Duration ABANDONED = SegmentLog.LONGEST_OPEN.multipliedBy(2);

    /** A body without its capture has about 460 bytes of its own in WARC headers and the index. */
    private static final String LIVE_BYTES = """
            select (select coalesce(sum(head_length), 0)
                    from (select distinct head_offset, head_length from capture where segment = :segment) heads)
                 + (select coalesce(sum(bytes + 460), 0) from packed_body b where segment = :segment and %s)
            """.formatted(SegmentCopier.LIVE);

    private final Cleanup cleanup;
    private final JdbcClient sql;
    private final SegmentStore segments;

    /** @param urgent whether it holds data of a deleted run */
    private record Removal(
            UUID segment, boolean urgent, @Nullable Instant retiredAt) {
        /** An urgent one waits only for the runs that could have been told of it. */
        boolean isDue(Instant now, Instant beforeUnfinishedRuns) {
            return retiredAt == null
                    || retiredAt.plus(GRACE).isBefore(now)
                    || (urgent && retiredAt.isBefore(beforeUnfinishedRuns));
        }
    }

    public Compactor(Cleanup cleanup) {
        this.cleanup = cleanup;
        this.sql = cleanup.sql();
        this.segments = cleanup.store().segments();
    }

    /** Lists the store, and marks the segments that are under half live, or small if there are several. */
    public void chooseSegments() {
        Instant safe = cleanup.beforeUnfinishedRuns();
        List<UUID> firstSmall = new ArrayList<>();
        segments.list(segment -> {
            if (!segment.writtenAt().isBefore(safe) || isMarked(segment.id())) return;
            long live = sql.sql(LIVE_BYTES)
                    .param("segment", segment.id())
                    .query(Long.class)
                    .single();
            if (live == 0 || (segment.bytes() >= SMALL && 2 * live < segment.bytes())) {
                mark(segment.id());
            } else if (segment.bytes() < SMALL && firstSmall.isEmpty()) {
                firstSmall.add(segment.id());
            } else if (segment.bytes() < SMALL) {
                mark(firstSmall.get(0));
                mark(segment.id());
            }
        });
    }

    /** Takes each marked segment as far as it can go now. Returns how many were deleted. */
    public long compact() {
        long deleted = 0;
        try (var copier = new SegmentCopier(cleanup)) {
            for (var page = after(new UUID(0, 0));
                    !page.isEmpty();
                    page = after(page.get(page.size() - 1).segment())) {
                List<Removal> retired = new ArrayList<>();
                for (Removal removal : emptied(page, copier)) {
                    if (removal.retiredAt() == null) {
                        retired.add(retire(removal));
                    } else if (delete(removal.segment())) {
                        deleted++;
                    }
                }
                for (Removal removal : emptied(retired, copier)) {
                    if (delete(removal.segment())) deleted++;
                }
            }
        }
        return deleted;
    }

    private List<Removal> after(UUID segment) {
        return sql.sql("select * from segment_removal where segment > ? order by segment limit ?")
                .params(segment, SEGMENTS_AT_ONCE)
                .query((row, n) -> new Removal(
                        row.getObject("segment", UUID.class), row.getBoolean("urgent"), Db.instant(row, "retired_at")))
                .list();
    }

    /** Moves all that is live out of those segments whose next step is due, and returns them. */
    private List<Removal> emptied(List<Removal> removals, SegmentCopier copier) {
        if (removals.isEmpty()) return removals;
        Instant now = cleanup.clock().instant();
        Instant safe = cleanup.beforeUnfinishedRuns();
        List<Removal> emptied = new ArrayList<>();
        for (Removal removal : removals) {
            UUID id = removal.segment();
            if (!removal.isDue(now, safe) || !SegmentIds.createdAt(id).isBefore(safe)) continue;
            try {
                Optional<Stored> stored = segments.find(id);
                if (stored.isPresent() && !hasAllItsRows(stored.get(), now)) continue;
                copier.copyFrom(id);
                emptied.add(removal);
            } catch (IOException e) {
                LOG.error("{} is missing or damaged, and is left as it is: {}", SegmentIds.path(id), e.toString());
                unmark(id);
            }
        }
        copier.flush();
        return emptied;
    }

    /** The runs are looked at last: one that wrote to the segment is then either unfinished, or has written its rows. */
    private boolean hasAllItsRows(Stored segment, Instant now) throws IOException {
        boolean closed = SegmentIds.createdAt(segment.id()).plus(ABANDONED).isBefore(now)
                || SegmentIndex.isSealed(segments, segment);
        return closed && segment.writtenAt().isBefore(cleanup.beforeUnfinishedRuns());
    }

    private Removal retire(Removal removal) {
        Instant now = cleanup.clock().instant();
        sql.sql("update segment_removal set retired_at = ? where segment = ?")
                .params(Timestamp.from(now), removal.segment())
                .update();
        return new Removal(removal.segment(), removal.urgent(), now);
    }

    /** Returns false if a row has come to need the segment since it was emptied. */
    private boolean delete(UUID segment) {
        sql.sql("delete from packed_body b where segment = ? and not (" + SegmentCopier.LIVE + ")")
                .param(segment)
                .update();
        boolean needed =
                sql.sql("""
                        select exists (select from packed_body where segment = :segment)
                            or exists (select from capture where segment = :segment)""").param("segment", segment).query(Boolean.class).single();
        if (needed) return false;
        segments.delete(segment);
        unmark(segment);
        return true;
    }

    private boolean isMarked(UUID segment) {
        return sql.sql("select exists (select from segment_removal where segment = ?)")
                .param(segment)
                .query(Boolean.class)
                .single();
    }

    private void mark(UUID segment) {
        sql.sql("insert into segment_removal values (?, false) on conflict do nothing")
                .param(segment)
                .update();
    }

    private void unmark(UUID segment) {
        sql.sql("delete from segment_removal where segment = ?").param(segment).update();
    }
}
