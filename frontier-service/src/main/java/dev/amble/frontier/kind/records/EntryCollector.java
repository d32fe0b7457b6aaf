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
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        if (row.parent() == null
                && state.savedAtTop + state.awaitingFiles >= decision.plan().limit()) {
            state.limitCutAPage = true;
        } else {
            store(row, null);
        }
    }

    /**
     * Stores an entry whose fields are all there, once it has its files, or sets it aside.
     *
     * @param origin the request for its own page, if it has one
     */
    void store(ListedEntry complete, @Nullable Errand origin) {
        if (!complete.entry().problems().isEmpty()) {
            decision.count(JobEffect.Counter.INVALID, 1);
            decision.add(new RecordWrite.SetAside(complete));
            missed(complete);
        } else if (filesOf(complete).next().isPresent()) {
            new AttachmentCollector(decision).begin(complete, origin);
        } else {
            if (decision.plan().remembersAs().isPresent()) {
                decision.state().fills.count(complete);
            }
            decision.add(new RecordQuery.UpsertRecord(complete, new RecordsJob(decision.plan()).list(complete.list())));
            if (origin != null) decision.add(new PageDone(origin));
        }
    }

    /** An entry's own page stays owed. A row has none, so the mark must stay behind it. */
    void missed(ListedEntry listed) {
        Entry.Listed date = listed.entry().date();
        if (listed.entry().link() == null && listed.parent() == null && date != null) {
            decision.state().oldestMissed = decision.state().noLaterThanMissed(date.from());
        }
    }

    private FileFields filesOf(ListedEntry listed) {
        return new FileFields(new RecordsJob(decision.plan()).list(listed.list()), listed.entry());
    }

    void stored(ListedEntry stored, boolean changed) {
        if (changed || decision.plan().job().options().full()) {
            long number = decision.unit().counts().saved() + 1;
            List<String> files = filesOf(stored).paths();
            if (!files.isEmpty()) decision.add(new RecordWrite.AttachFiles(stored, files, number));
            decision.add(new RecordQuery.SaveItem(stored, number));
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
