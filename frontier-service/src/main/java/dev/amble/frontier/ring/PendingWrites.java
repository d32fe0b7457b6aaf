package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Document;
import dev.amble.frontier.backlog.Backlog;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.capture.RecordBodies;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.task.Tasks;
import dev.amble.frontier.unit.Tally;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a transaction has decided so far, to be written with one statement for each table. */
record PendingWrites(
        Instant now,
        RecordBodies.Batch records,
        List<Backlog.Offer> offers,
        List<Tasks.Placed> placed,
        List<Long> ended,
        List<SkipTable.Skip> skips,
        List<LeftOutTable.Row> leftOut,
        List<Items.Entry> items,
        Map<KnownCopies.Key, Document> copies,
        Set<String> hostsWithRoom) {
    PendingWrites(Instant now, RecordBodies.Batch records) {
        this(
                now,
                records,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new HashMap<>(),
                new HashSet<>());
    }

    void enterOffers(Backlog backlog) {
        backlog.enter(offers);
        offers.clear();
    }

    /** Each item was counted as saved when it was added, so this subtracts those that the run already had. */
    void saveItems(Items table, Map<Long, LockedUnit> units) {
        Set<Items.Entry> saved = new HashSet<>(table.save(items));
        for (Items.Entry item : items) {
            if (saved.remove(item)) continue;
            Tally tally = requireNonNull(units.get(item.unit())).unit().tally();
            tally.saved--;
            tally.withdrawn++;
            tally.shared = true;
        }
        items.clear();
    }

    void flush(RingTables tables, Map<Long, LockedUnit> units) {
        saveItems(tables.items(), units);
        records.flush();
        tables.skips().write(skips);
        tables.leftOut().write(leftOut);
        tables.tasks().delete(ended);
        tables.tasks().write(placed);
    }
}
