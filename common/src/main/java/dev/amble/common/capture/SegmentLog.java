package dev.amble.common.capture;

import dev.amble.common.Internal;
import dev.amble.common.store.Locator;
import dev.amble.common.store.SegmentStore;
import dev.amble.common.store.StoreException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes groups of entries durable, each with one sync. On a disk they go to one segment until it is full or old; on S3
 * each group is a segment, and several may be written at once.
 */
@Internal
public final class SegmentLog implements AutoCloseable {
    /** The weight at which a group should end. */
    public static final int LARGEST_GROUP = 8 << 20;

    /** Nothing is added to a segment that is older. */
    public static final Duration LONGEST_OPEN = Duration.ofMinutes(10);

    private static final Logger LOG = LoggerFactory.getLogger(SegmentLog.class);

    private final SegmentStore store;
    private final Clock clock;

    // Guarded by this.
    private @Nullable OpenSegment open;

    public SegmentLog(SegmentStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Returns the place of each entry's head, once all are durable. */
    public List<Locator> write(List<SegmentEntry> group) {
        if (store.appends()) return append(group);
        try (var segment = new OpenSegment(store, clock.instant())) {
            List<Locator> heads = group.stream().map(segment::add).toList();
            segment.seal(clock.instant());
            return heads;
        }
    }

    /** Seals the open segment, if there is one. A later group starts another. */
    @Override
    public synchronized void close() {
        try (OpenSegment sealed = open) {
            open = null;
            if (sealed != null) sealed.seal(clock.instant());
        } catch (StoreException e) {
            LOG.warn("A segment stays without its index, and loses nothing: {}", e.getMessage());
        }
    }

    private synchronized List<Locator> append(List<SegmentEntry> group) {
        if (open != null && open.isFullOrOlderThan(LONGEST_OPEN, clock.instant())) close();
        OpenSegment segment = open == null ? new OpenSegment(store, clock.instant()) : open;
        // After a failure the segment is abandoned: a second sync could succeed although the bytes are lost.
        open = null;
        try {
            List<Locator> heads = group.stream().map(segment::add).toList();
            segment.sync();
            open = segment;
            return heads;
        } finally {
            if (open == null) segment.close();
        }
    }
}
