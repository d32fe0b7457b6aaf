package dev.amble.frontier.records;

import dev.amble.common.store.BodyStore;
import org.springframework.stereotype.Component;

/** What a records unit reads and writes beyond the ring's own tables. */
@Component
record RecordBooks(RecordTable records, Marks marks, BodyStore store) {}
