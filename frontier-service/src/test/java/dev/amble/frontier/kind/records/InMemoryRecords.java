package dev.amble.frontier.kind.records;

import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** What a named records job keeps from run to run. */
final class InMemoryRecords {
    final Map<UUID, ListedEntry> records = new HashMap<>();
    final Map<UUID, Errand> owed = new HashMap<>();
    final Map<String, FieldFill> fills = new HashMap<>();
    Mark mark = Mark.NONE;
    private final Set<UUID> doubted = new HashSet<>();

    KindStore forRun(InMemoryRing<?> ring) {
        List<ListedEntry> invalid = new ArrayList<>();
        return new KindStore() {
            @Override
            public Event.Answered answer(Query<?> asked) {
                if (asked instanceof RecordQuery.SaveItem query) {
                    ListedEntry entry = query.entry();
                    return query.answered(ring.save(entry.toItem(
                            ring.plan().run(), query.number(), entry.page().body())));
                }
                return asked instanceof RecordQuery.AlertEvidence query
                        ? query.answered(evidence(query, invalid))
                        : lookUp(asked);
            }

            @Override
            public void write(JobEffect.Write write) {
                if (write instanceof RecordWrite.SetAside setAside) invalid.add(setAside.invalid());
                if (write instanceof RecordWrite.SaveFill save) {
                    fills.put(save.fill().field(), save.fill());
                }
                if (write instanceof RecordWrite.MoveMark move) mark = move.mark();
                if (write instanceof RecordWrite.SettlePage settle) {
                    owed.remove(settle.page().key());
                }
                if (write instanceof RecordWrite.DoubtPage doubt) {
                    doubted.add(doubt.page().key());
                }
                if (write instanceof RecordWrite.SettleDoubtedPages) {
                    owed.keySet().removeAll(doubted);
                }
                if (write instanceof RecordWrite.OwePage owe
                        && !ring.firstSeen(List.of(owe.page().key())).isEmpty()) {
                    owed.put(owe.page().key(), owe.page());
                }
            }
        };
    }

    private Event.Answered lookUp(Query<?> asked) {
        if (asked instanceof RecordQuery.LastMark query) return query.answered(mark);
        if (asked instanceof RecordQuery.OwedPages query) return query.answered(List.copyOf(owed.values()));
        if (asked instanceof RecordQuery.Rekey query) return query.answered(new RecordQuery.Rekey.Answer(0, 0, 0));
        if (asked instanceof RecordQuery.StoredKey query) {
            return query.answered(query.entry().key());
        }
        if (asked instanceof RecordQuery.FillHistory query) return query.answered(List.copyOf(fills.values()));
        if (asked instanceof RecordQuery.FormerIdsOfPage query) {
            return query.answered(
                    query.ids().stream().filter(records::containsKey).collect(Collectors.toSet()));
        }
        if (asked instanceof RecordQuery.StillListed query) {
            ListedEntry known = records.get(query.entry().id());
            return query.answered(
                    known != null && query.date().equals(known.entry().date()));
        }
        var query = (RecordQuery.UpsertRecord) asked;
        ListedEntry before = records.put(query.entry().recordId(), query.entry());
        return query.answered(before == null
                || !before.entry().fields().equals(query.entry().entry().fields()));
    }

    private RecordQuery.AlertEvidence.Answer evidence(RecordQuery.AlertEvidence query, List<ListedEntry> invalid) {
        ListedEntry first = query.withInvalid() ? invalid.get(0) : null;
        return new RecordQuery.AlertEvidence.Answer(
                first == null
                        ? null
                        : new RecordQuery.InvalidRecord(
                                first.url(),
                                first.entry().problems().get(0),
                                first.page().body()),
                records.values().stream()
                        .map(ListedEntry::list)
                        .filter(query.emptyLists()::contains)
                        .collect(Collectors.toSet()));
    }
}
