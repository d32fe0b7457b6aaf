package dev.amble.frontier.kind.records;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Track;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Routes each event of a records unit to the code that decides it, and decides those that concern a whole task. */
record RecordsDecider(
        DecisionBuilder<RecordsState> decision, RecordsJob job, ListWalker lists, EntryCollector entries) {
    RecordsDecider(DecisionBuilder<RecordsState> decision) {
        this(decision, new RecordsJob(decision.plan()), new ListWalker(decision), new EntryCollector(decision));
    }

    void on(Event event) {
        if (event instanceof Event.Started) {
            job.plan()
                    .recallsAs()
                    .ifPresentOrElse(name -> decision.add(new RecordQuery.LastMark(name)), () -> start(Mark.NONE));
        } else if (event instanceof Event.Admitted admitted) {
            admit(admitted.errand(), admitted.track());
        } else if (event instanceof Event.Read read) {
            read(read.errand(), read.read());
        } else if (event instanceof Event.Failed failed) {
            failed(failed.errand(), failed.failure());
        } else if (event instanceof Event.Answered answered) {
            answered(answered);
        } else if (event instanceof EntryCollector.RowDue due) {
            entries.rowDue(due.entry());
        } else if (event instanceof EntryCollector.PageDone done) {
            pageDone(done.errand());
        } else if (event instanceof Event.Idle) {
            askForOwedPages();
        } else if (event instanceof Event.Retried retried && retried.errand().purpose() instanceof Purpose.Attachment) {
            new AttachmentCollector(decision).retry(retried.errand());
        } else if (event instanceof Event.Retried retried) {
            Track track = RecordsJob.trackOf(retried.errand());
            if (track == Track.PAGES) decision.state().brokenListing = null;
            decision.add(new JobEffect.Requeue(track));
        } else if (event instanceof Event.Drained) {
            new RecordsCompletion(decision).begin();
        }
    }

    private void answered(Event.Answered answer) {
        Query<?> asked = answer.query();
        if (asked instanceof RecordQuery.LastMark query) {
            start(answer.to(query));
        } else if (asked instanceof RecordQuery.FormerIdsOfPage query) {
            lists.keyed(query.page().withFormerKeys(answer.to(query)));
        } else if (asked instanceof RecordQuery.Rekey query) {
            lists.rekeyed(query.keys().list(), answer.to(query));
        } else if (asked instanceof RecordQuery.FillHistory query) {
            new RecordsCompletion(decision).judgeFill(query.job(), answer.to(query));
        } else if (asked instanceof ListWalker.SeenPage query) {
            lists.pageCompared(query.page(), !answer.to(query).isEmpty());
        } else if (asked instanceof ListWalker.SeenEntries query) {
            lists.entriesCompared(query.page(), answer.to(query));
        } else if (asked instanceof RecordQuery.StillListed query) {
            entries.compared(query.entry(), answer.to(query));
        } else if (asked instanceof RecordQuery.StoredKey query) {
            entries.store(query.entry().withKey(answer.to(query)), query.errand());
        } else if (asked instanceof RecordQuery.KnownFile query) {
            new AttachmentCollector(decision).lookedUp(query.record(), answer.to(query));
        } else if (asked instanceof RecordQuery.UpsertRecord query) {
            entries.stored(query.entry(), answer.to(query));
        } else if (asked instanceof RecordQuery.SaveItem query) {
            if (answer.to(query) && query.entry().parent() == null) decision.state().savedAtTop++;
        } else if (asked instanceof RecordQuery.OwedPages query) {
            answer.to(query).forEach(this::enqueueOwed);
        } else if (asked instanceof RecordQuery.AlertEvidence query) {
            new RecordsCompletion(decision).finish(answer.to(query));
        }
    }

    private void start(Mark last) {
        decision.state().mark = last.from(job.plan().job().options().since());
        decision.add(
                new JobEffect.Enqueue(Track.PAGES, job.firstPage(decision.unit().seed())));
    }

    private void admit(Errand errand, Track track) {
        RecordsState state = decision.state();
        Instant now = decision.unit().now();
        Optional<Duration> pause = job.pauseBetweenEntries();
        if (track == Track.ENTRIES && state.anEntryHasRun && pause.isPresent()) {
            state.restsUntil = now.plus(pause.get());
            state.anEntryHasRun = false;
        }
        if (errand.purpose() instanceof Purpose.Row row) {
            String list = job.top().name();
            entries.store(
                    new ListedEntry(list, row.entry(), RecordKeys.id(list, row.key()), row.key(), null, row.page()),
                    null);
            return;
        }
        state.anEntryHasRun |= track != Track.PAGES;
        Instant until = track == Track.PAGES ? null : state.restsUntil;
        decision.add(
                until != null && until.isAfter(now)
                        ? new JobEffect.Admit(new Wait(until, "the cooldown between entries"))
                        : JobEffect.Admit.NOW);
    }

    private void read(Errand errand, Outcome.Read read) {
        Document page = read.document();
        if (errand.purpose() instanceof Purpose.Attachment file) {
            new AttachmentCollector(decision).read(errand, file, page, read.finding());
        } else if (errand.purpose() instanceof Purpose.Listing at
                && read.finding() instanceof Finding.Listing listing) {
            if (decision.state().firstPage == null) decision.state().firstPage = page;
            boolean blank = listing.entries().isEmpty() && !listing.pager().saysEmpty();
            if (!blank || !new EmptyPages(decision).lookFurther(errand, at)) lists.read(listing, at, page);
            settle(errand);
        } else if (errand.purpose() instanceof Purpose.Fields at && read.finding() instanceof Finding.Filled filled) {
            String key = RecordKeys.of(job.list(at.list()), filled.entry(), at.parent(), 0);
            var entry = new ListedEntry(at.list(), filled.entry(), at.id(), key, at.parent(), page);
            if (job.list(at.list()).key().isEmpty()) {
                decision.add(new RecordQuery.StoredKey(entry, errand));
            } else {
                entries.store(entry, errand);
            }
        } else {
            String why = read.finding() instanceof Finding.Unusable unusable ? unusable.why() : "not a page";
            failed(errand, new Outcome.Failed(new Reason(Reason.Cause.STATUS, why), false, 0, page.body()));
        }
    }

    private void failed(Errand errand, Outcome.Failed failure) {
        if (errand.purpose() instanceof Purpose.Attachment file) {
            new AttachmentCollector(decision).failed(errand, file, failure);
            return;
        }
        boolean gone = failure.status() == 404
                || failure.status() == 410
                || failure.why().cause() == Reason.Cause.MISSING;
        if (gone) settle(errand);
        if (errand.purpose() instanceof Purpose.Listing at) {
            // Some lists, such as WordPress's, refuse a number past their end as a bad request.
            if ((gone || failure.status() == 400)
                    && at.offset() > 0
                    && job.list(at.list()).pageParam() != null) {
                settle(errand);
                boolean ended = gone || !new EmptyPages(decision).lookFurther(errand, at);
                decision.state().nextPageWasEmpty |= ended && at.parent() == null && (gone || at.counted() == null);
                return;
            }
            if (at.parent() == null) {
                String message = "the listing %s could not be read: %s"
                        .formatted(errand.url(), failure.why().detail());
                decision.state().brokenListing = new Alert(Alert.Kind.SKIPPED, message, errand.url(), failure.page());
            }
        }
        decision.add(new JobEffect.Skip(errand, failure.why()));
    }

    private void pageDone(Errand errand) {
        if (decision.state().nested.anyEmpty()) {
            job.plan().remembersAs().ifPresent(name -> decision.add(new RecordWrite.DoubtPage(name, errand)));
        } else {
            settle(errand);
        }
    }

    /** What earlier runs still owe comes after the listing, whose entries for the same pages are fresher. */
    private void askForOwedPages() {
        if (decision.state().owedEntered || decision.unit().pending(Track.PAGES) > 0) return;
        decision.state().owedEntered = true;
        job.plan().remembersAs().ifPresent(name -> decision.add(new RecordQuery.OwedPages(name)));
    }

    /** The job may have been edited since, and no longer have the page's list. */
    private void enqueueOwed(Errand owed) {
        String list = owed.purpose() instanceof Purpose.Fields fields
                ? fields.list()
                : ((Purpose.Listing) owed.purpose()).list();
        if (job.top().find(list).isPresent()) {
            decision.add(new JobEffect.Enqueue(RecordsJob.trackOf(owed), owed));
        } else {
            settle(owed);
        }
    }

    private void settle(Errand errand) {
        job.plan().remembersAs().ifPresent(name -> decision.add(new RecordWrite.SettlePage(name, errand)));
    }
}
