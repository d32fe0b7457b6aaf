package dev.amble.frontier.ring;

import dev.amble.common.message.Document;
import dev.amble.frontier.backlog.Backlog;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.leftout.LeftOutTable;
import dev.amble.frontier.task.Tasks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a transaction has decided so far, to be written with one statement for each table. */
record Changes(
        Instant now,
        List<Backlog.Offer> offers,
        List<Tasks.Placed> placed,
        List<Long> ended,
        List<Skips.Skip> skips,
        List<LeftOutTable.Row> leftOut,
        List<Items.Entry> items,
        Map<KnownCopies.Key, Document> copies,
        Set<String> hostsWithRoom) {
    Changes(Instant now) {
        this(
                now,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new HashMap<>(),
                new HashSet<>());
    }
}
