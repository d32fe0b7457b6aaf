package dev.amble.frontier.kind.records.store;

import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.kind.records.ListedEntry;
import dev.amble.frontier.kind.records.RecordQuery;
import dev.amble.frontier.kind.records.RecordWrite;
import dev.amble.frontier.kind.records.Rekeying;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.ring.Turn;
import java.util.List;
import java.util.stream.Collectors;

/** Answers a records unit's queries and makes its writes, within the ring's transaction. */
record RecordsStore(
        Turn turn, RecordTable records, MarkTable marks, KeyChanges keys, FillTable fills, AttachedFiles files)
        implements KindStore {
    @Override
    public Event.Answered answer(Query<?> asked) {
        String job = turn.plan().recordsAs();
        if (asked instanceof RecordQuery.LastMark query) {
            return query.answered(marks.of(query.job(), turn.unit().seed()));
        }
        if (asked instanceof RecordQuery.OwedPages query) return query.answered(marks.owed(query.job(), turn.unit()));
        if (asked instanceof RecordQuery.FormerIdsOfPage query) return query.answered(records.stored(job, query.ids()));
        if (asked instanceof RecordQuery.StoredKey query) {
            return query.answered(
                    records.keyOf(job, query.entry().id()).orElse(query.entry().key()));
        }
        if (asked instanceof RecordQuery.Rekey query) {
            fills.countEarlier(job, turn.unit().seed(), query.keys().list().name());
            return query.answered(keys.rekey(job, query.keys()));
        }
        if (asked instanceof RecordQuery.FillHistory query) {
            return query.answered(fills.of(job, turn.unit().seed()));
        }
        if (asked instanceof RecordQuery.StillListed query) {
            return query.answered(
                    records.seenUnchanged(query.job(), query.entry().id(), query.date(), turn.now()));
        }
        if (asked instanceof RecordQuery.UpsertRecord query) {
            if (!query.list().key().isEmpty()) keys.adopt(job, query.entry());
            return query.answered(records.put(turn.plan(), query.entry(), Rekeying.keyedBy(query.list()), turn.now()));
        }
        if (asked instanceof RecordQuery.KnownFile query) return query.answered(files.pathOf(query.value()));
        if (asked instanceof RecordQuery.SaveItem query) {
            ListedEntry entry = query.entry();
            return query.answered(turn.save(entry.toItem(turn.plan().run(), query.number(), storeFields(entry))));
        }
        var query = (RecordQuery.AlertEvidence) asked;
        return query.answered(new RecordQuery.AlertEvidence.Answer(
                query.withInvalid() ? records.firstInvalid(turn.unit()) : null,
                query.emptyLists().stream()
                        .filter(list -> records.holdsAny(job, list))
                        .collect(Collectors.toSet())));
    }

    @Override
    public void write(JobEffect.Write write) {
        WebUrl seed = turn.unit().seed();
        if (write instanceof RecordWrite.AddParent add) {
            records.addParent(turn.plan().recordsAs(), add.entry(), add.parentKey());
        } else if (write instanceof RecordWrite.RememberFile remember) {
            files.remember(remember.value(), remember.file());
        } else if (write instanceof RecordWrite.AttachFiles attach) {
            files.attach(attach.record(), attach.paths(), attach.number());
        } else if (write instanceof RecordWrite.SetAside setAside) {
            records.setAside(turn.unit(), setAside.invalid());
        } else if (write instanceof RecordWrite.SaveFill save) {
            fills.save(save.job(), seed, save.fill());
        } else if (write instanceof RecordWrite.ForgetUnfilled forget) {
            records.forgetUnfilled(forget.job(), forget.fill());
        } else if (write instanceof RecordWrite.MoveMark move) {
            marks.move(move.job(), seed, move.mark(), turn.now());
        } else if (write instanceof RecordWrite.OwePage owe) {
            // A page that this unit has already read must not be owed again when a later parent lists it.
            if (!turn.firstSeen(List.of(owe.page().key())).isEmpty()) marks.owe(owe.job(), seed, owe.page());
        } else if (write instanceof RecordWrite.SettlePage settle) {
            marks.settle(settle.job(), settle.page());
        } else if (write instanceof RecordWrite.DoubtPage doubt) {
            marks.doubt(doubt.job(), doubt.page());
        } else {
            marks.settleDoubted(((RecordWrite.SettleDoubtedPages) write).job(), seed);
        }
    }

    private BodyRef storeFields(ListedEntry listed) {
        return turn.bodyOfRecord(
                listed.itemId(turn.plan().run()),
                listed.entry().fields(),
                listed.page().body());
    }
}
