package dev.amble.frontier.kind.records;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Request;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.Optional;

/** Takes one entry from its listing to its record: fetches its page if need be, then stores it or sets it aside. */
record EntryCollector(DecisionBuilder<RecordsState> decision) {
    /** An entry that needs no page of its own. The entries before it have been saved, so the limit can be checked. */
    record RowDue(ListedEntry entry) implements Event.FollowUp {}

    /** An entry's page gave a good record, and its nested lists have been read. */
    record PageDone(Errand errand) implements Event.FollowUp {}

    void listed(ListedEntry listed) {
        Entry entry = listed.entry();
        Purpose.Parent parent = listed.parent();
        decision.count(JobEffect.Counter.CANDIDATES, 1);
        if (parent != null) {
            decision.add(new RecordWrite.AddParent(listed.id(), parent.key()));
        } else if (!wantedAtTop(entry)) {
            return;
        }
        boolean valid = entry.problems().isEmpty();
        if (valid && entry.link() != null) {
            fetchUnlessKnown(listed);
        } else if (valid
                && parent == null
                && new RecordsJob(decision.plan()).pauseBetweenEntries().isPresent()) {
            Request unsent = Request.of(listed.page().url(), "GET", null, null, Tier.DETAIL);
            decision.add(new JobEffect.Enqueue(
                    Track.ENTRIES, new Errand(unsent, new Purpose.Row(listed.key(), entry, listed.page()))));
        } else {
            decision.add(new RowDue(listed));
        }
    }

    void compared(ListedEntry listed, boolean unchanged) {
        if (unchanged) {
            decision.count(JobEffect.Counter.UNCHANGED, 1);
        } else {
            Request link = requireNonNull(listed.entry().link());
            new ListWalker(decision)
                    .enqueue(new Errand(
                            link, new Purpose.Fields(listed.list(), listed.id(), listed.entry(), listed.parent())));
        }
    }

    void rowDue(ListedEntry row) {
        RecordsState state = decision.state();
        Entry.Listed date = row.entry().date();
        if (row.parent() == null && state.savedAtTop >= decision.plan().limit()) {
            state.limitCutAPage = true;
        } else if (!store(row) && row.parent() == null && date != null) {
            state.oldestMissed = state.noLaterThanMissed(date.from());
        }
    }

    void pageRead(ListedEntry filled, Errand errand) {
        if (store(filled)) decision.add(new PageDone(errand));
    }

    /** Stores an entry whose fields are all there, or sets it aside. Returns whether it was valid. */
    boolean store(ListedEntry complete) {
        boolean valid = complete.entry().problems().isEmpty();
        if (valid) {
            if (decision.plan().remembersAs().isPresent()) {
                decision.state().fills.count(complete);
            }
            decision.add(new RecordQuery.UpsertRecord(complete, new RecordsJob(decision.plan()).list(complete.list())));
        } else {
            decision.count(JobEffect.Counter.INVALID, 1);
            decision.add(new RecordWrite.SetAside(complete));
        }
        return valid;
    }

    void stored(ListedEntry stored, boolean changed) {
        if (changed || decision.plan().job().options().full()) {
            decision.add(
                    new RecordQuery.SaveItem(stored, decision.unit().counts().saved() + 1));
        } else {
            decision.count(JobEffect.Counter.UNCHANGED, 1);
        }
        var parent = new Purpose.Parent(stored.key(), stored.entry().fields());
        for (Finding.Listing nested : stored.entry().follow()) {
            new ListWalker(decision).read(nested, new Purpose.Listing(nested.list(), parent, 0, 0), stored.page());
        }
    }

    private void fetchUnlessKnown(ListedEntry listed) {
        Entry.Listed date = listed.entry().date();
        Optional<String> job = decision.plan().recallsAs();
        if (date != null && job.isPresent()) {
            decision.add(new RecordQuery.StillListed(job.get(), listed, date));
        } else {
            compared(listed, false);
        }
    }

    private boolean wantedAtTop(Entry entry) {
        RecordsState state = decision.state();
        state.listed++;
        Entry.Listed date = entry.date();
        if (date != null && (state.newest == null || date.from().isAfter(state.newest))) state.newest = date.from();
        Request link = entry.link();
        return !state.mark.leavesOut(date)
                && (link == null || decision.plan().bounds().admits(link.url()));
    }
}
