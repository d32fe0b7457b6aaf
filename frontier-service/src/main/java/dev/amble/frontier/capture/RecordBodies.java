package dev.amble.frontier.capture;

import dev.amble.common.Internal;
import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.capture.SegmentWriter;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import dev.amble.common.store.PackedStore;
import dev.amble.common.store.PrunableStore;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Stores the fields of records as JSON, which is what a record's item names as its body. */
@Component
@Internal
public final class RecordBodies implements AutoCloseable {
    private final Db db;
    private final PrunableStore store;
    private final StoreState state;
    private final PackedBodyTable packed;
    private final Clock clock;
    private final SegmentWriter segments;

    RecordBodies(Db db, PrunableStore store, StoreState state, PackedBodyTable packed, Clock clock) {
        this.db = db;
        this.store = store;
        this.state = state;
        this.packed = packed;
        this.clock = clock;
        segments = new SegmentWriter(store.segments(), clock);
    }

    /**
     * Stores every complete record in these messages as one group. Call it before the ring's transaction, which then
     * holds no lock while the store syncs. Those that prove to be unchanged get no row, and are removed later.
     */
    public Batch store(List<Found> messages) {
        var batch = new Batch();
        batch.write(messages.stream()
                .flatMap(RecordBodies::completeEntries)
                .map(entry -> Json.MAPPER.writeValueAsBytes(entry.fields()))
                .toList());
        return batch;
    }

    @Override
    public void close() throws InterruptedException {
        segments.close();
    }

    private static Stream<Entry> completeEntries(Found found) {
        if (!(found instanceof Found.Ended ended && ended.outcome() instanceof Outcome.Read read)) {
            return Stream.empty();
        }
        if (read.finding() instanceof Finding.Filled filled) return withNested(filled.entry());
        return read.finding() instanceof Finding.Listing listing ? completeEntries(listing) : Stream.empty();
    }

    private static Stream<Entry> completeEntries(Finding.Listing listing) {
        return listing.entries().stream().filter(entry -> entry.link() == null).flatMap(RecordBodies::withNested);
    }

    private static Stream<Entry> withNested(Entry entry) {
        if (!entry.problems().isEmpty()) return Stream.empty();
        return Stream.concat(Stream.of(entry), entry.follow().stream().flatMap(RecordBodies::completeEntries));
    }

    /** The records of one transaction. */
    public final class Batch {
        private final Set<BodyRef> durable = new HashSet<>();
        private final Map<BodyRef, Locator> places = new HashMap<>();
        private final List<PackedBodyTable.Copy> used = new ArrayList<>();
        private final Map<UUID, BodyRef> pages = new HashMap<>();

        private Batch() {}

        /** Names the fields of an item that was read from {@code page}. They are stored now if no message held them. */
        public BodyRef bodyOf(UUID item, ObjectNode fields, BodyRef page) {
            byte[] json = Json.MAPPER.writeValueAsBytes(fields);
            BodyRef body = BodyRef.of(json, json.length);
            if (!durable.contains(body)) write(List.of(json));
            Locator place = places.get(body);
            if (place != null) used.add(new PackedBodyTable.Copy(body, place));
            pages.putIfAbsent(item, page);
            return body;
        }

        /** Writes the rows, once the items have theirs. */
        public void flush() {
            if (pages.isEmpty()) return;
            packed.add(used);
            db.rows(
                            """
                            update item i set page_sha256 = p.sha256 from unnest(?::uuid[], ?::text[]) as p(id, sha256)
                            where i.id = p.id and i.page_sha256 is null
                            """,
                            pages.entrySet(),
                            Map.Entry::getKey,
                            page -> page.getValue().sha256())
                    .update();
        }

        private void write(List<byte[]> records) {
            boolean packing = !records.isEmpty() && state.packing();
            List<SegmentEntry> entries = new ArrayList<>();
            for (byte[] json : records) {
                BodyRef body = BodyRef.of(json, json.length);
                if (!durable.add(body)) continue;
                if (packing && json.length <= PackedStore.LARGEST_PACKED) {
                    entries.add(SegmentEntry.bare(body, json, clock.instant()));
                } else {
                    putLoose(json);
                }
            }
            List<Locator> heads = segments.appendAll(entries);
            for (int n = 0; n < heads.size(); n++) {
                BodyRef body = entries.get(n).body().orElseThrow();
                places.put(body, heads.get(n).followedBy(body));
            }
        }

        private void putLoose(byte[] json) {
            try {
                store.put(new ByteArrayInputStream(json));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
