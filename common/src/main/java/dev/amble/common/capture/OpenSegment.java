package dev.amble.common.capture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.amble.common.store.Locator;
import dev.amble.common.store.SegmentIds;
import dev.amble.common.store.SegmentIndex;
import dev.amble.common.store.SegmentStore;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.WarcMetadata;
import org.netpreserve.jwarc.Warcinfo;

/** A segment that is being written: a {@code warcinfo} record, the entries, and last their index. */
final class OpenSegment implements AutoCloseable {
    private static final long LARGEST = 256L << 20;
    private static final int LARGEST_INDEX = 4 << 20;
    private static final byte[] INFO = "software: Amble\r\nformat: WARC File Format 1.1\r\n".getBytes(US_ASCII);

    private final UUID id;
    private final SegmentStore.Output output;
    private final SegmentIndex index;
    private long size;

    OpenSegment(SegmentStore store, Instant now) {
        id = SegmentIds.create(now);
        index = new SegmentIndex(id);
        output = store.create(id);
    }

    /** Returns the place of the entry's head. */
    Locator add(SegmentEntry entry) {
        if (size == 0) begin();
        var head = new Locator(id, size, entry.head.length);
        entry.body().ifPresent(body -> index.add(body, head.followedBy(body)));
        write(entry.head, entry.bytes, entry.bodyLength());
        return head;
    }

    void sync() {
        output.sync();
    }

    boolean isFullOrOlderThan(Duration age, Instant now) {
        return size >= LARGEST
                || index.length() >= LARGEST_INDEX
                || SegmentIds.createdAt(id).plus(age).isBefore(now);
    }

    /** Adds the index, and syncs. */
    void seal(Instant now) {
        byte[] head = new WarcMetadata.Builder()
                .version(MessageVersion.WARC_1_1)
                .date(now)
                .body(MediaType.PLAIN_TEXT, Channels.newChannel(InputStream.nullInputStream()), index.length())
                .build()
                .serializeHeader();
        byte[] block = index.block(size + head.length);
        write(head, block, block.length);
        output.sync();
    }

    @Override
    public void close() {
        output.close();
    }

    private void begin() {
        Warcinfo info = new Warcinfo.Builder()
                .version(MessageVersion.WARC_1_1)
                .date(SegmentIds.createdAt(id))
                .body(MediaType.WARC_FIELDS, INFO)
                .build();
        write(info.serializeHeader(), INFO, INFO.length);
    }

    private void write(byte[] head, byte[] block, int length) {
        output.write(head, head.length);
        output.write(block, length);
        output.write(SegmentEntry.END_OF_RECORD, SegmentEntry.END_OF_RECORD.length);
        size += head.length + length + SegmentEntry.END_OF_RECORD.length;
    }
}
