package dev.amble.frontier.records;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Template;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.ring.Policy;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Track;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Collects a seed's lists, what earlier runs still owe included, and stops at what the last run had. */
final class RecordsPolicy implements Policy {
    private final Turn turn;
    private final Plan plan;
    private final ListSpec top;
    private final Logbook log;
    private final RecordBooks books;
    private final Collector collector;

    @Component
    record Factory(RecordBooks books) implements Policy.Factory {
        @Override
        public boolean serves(Plan plan) {
            return !plan.checking() && plan.job().recipe() instanceof Recipe.Records;
        }

        @Override
        public Policy open(Turn turn) {
            return new RecordsPolicy(turn, books);
        }
    }

    private RecordsPolicy(Turn turn, RecordBooks books) {
        this.turn = turn;
        this.plan = turn.plan();
        this.top = ((Recipe.Records) plan.job().recipe()).list();
        this.log = turn.unit().recall(Logbook.class).orElseGet(Logbook::new);
        this.books = books;
        this.collector = new Collector(turn, top, log, books);
    }

    static Errand firstPage(Plan plan, ListSpec top, WebUrl seed) {
        String body = top.body() == null
                ? null
                : Template.withDays(
                        top.body(), plan.startedAt().atZone(plan.job().zone()));
        return new Errand(
                Request.of(seed, top.method(), body, null, Tier.CRAWL), new Purpose.Listing(top.name(), null, 0, 0));
    }

    static boolean needsBrowser(Recipe.Render render, Finding finding) {
        if (render == Recipe.Render.NEVER) return false;
        boolean always = render == Recipe.Render.ALWAYS;
        if (finding instanceof Finding.Listing listing) {
            return listing.scripted() && (always || listing.entries().isEmpty());
        }
        return finding instanceof Finding.Filled filled
                && filled.scripted()
                && (always || lacksSomething(filled.entry()));
    }

    private static boolean lacksSomething(Entry entry) {
        return !entry.problems().isEmpty()
                || entry.follow().stream().anyMatch(list -> list.entries().isEmpty());
    }

    @Override
    public void begin() {
        Mark last = plan.recallsAs()
                .map(job -> books.marks().of(job, turn.unit().seed()))
                .orElse(Mark.NONE);
        Instant since = plan.job().options().since();
        // Reaching further back than the last run did means that its mark no longer covers what is wanted.
        boolean furtherBack = since != null && last.since() != null && since.isBefore(last.since());
        log.mark = since == null ? last : new Mark(furtherBack ? null : last.newest(), since);
        turn.enter(Track.PAGES, firstPage(plan, top, turn.unit().seed()));
    }

    @Override
    public boolean mayVisit(Errand errand, WebUrl target) {
        boolean seed = errand.url().equals(turn.unit().seed());
        return seed
                ? plan.bounds().letsSeedMove(errand.url(), target)
                : !plan.bounds().excludes(target);
    }

    @Override
    public boolean needsBrowser(Finding finding) {
        return needsBrowser(plan.job().recipe().render(), finding);
    }

    @Override
    public void read(Errand errand, Outcome.Read read, @Nullable Document known) {
        Document page = read.document();
        if (errand.purpose() instanceof Purpose.Listing at && read.finding() instanceof Finding.Listing listing) {
            if (log.firstPage == null) log.firstPage = page;
            collector.list(listing, at, page);
            settle(errand);
        } else if (errand.purpose() instanceof Purpose.Fields at && read.finding() instanceof Finding.Filled filled) {
            ListSpec list = top.find(at.list()).orElseThrow();
            String key = collector.keyOf(list, filled.entry(), at.parent(), 0);
            if (!collector.complete(list, filled.entry(), at.id(), key, at.parent(), page)) return;
            if (log.nested.anySilent()) {
                plan.remembersAs().ifPresent(job -> books.marks().doubt(job, errand));
            } else {
                settle(errand);
            }
        } else {
            String why = read.finding() instanceof Finding.Unusable unusable ? unusable.why() : "not a page";
            failed(errand, new Outcome.Failed(new Reason(Reason.Cause.STATUS, why), false, 0, page.body()));
        }
    }

    @Override
    public void failed(Errand errand, Outcome.Failed failure) {
        boolean gone = failure.status() == 404
                || failure.status() == 410
                || failure.why().cause() == Reason.Cause.MISSING;
        if (gone) settle(errand);
        if (errand.purpose() instanceof Purpose.Listing at) {
            // Some lists, such as WordPress's, refuse a number past their end as a bad request.
            if ((gone || failure.status() == 400)
                    && at.offset() > 0
                    && top.find(at.list()).orElseThrow().pageParam() != null) {
                log.nextPageWasEmpty |= at.parent() == null;
                return;
            }
            if (at.parent() == null) {
                String message = "the listing %s could not be read: %s"
                        .formatted(errand.url(), failure.why().detail());
                log.brokenListing = new Alert(Alert.Kind.SKIPPED, message, errand.url(), failure.page());
            }
        }
        turn.skip(errand, failure.why());
    }

    /** What earlier runs still owe comes after the listing, whose entries for the same pages are fresher. */
    @Override
    public void advance() {
        if (log.owedEntered || turn.cursors().pending(Track.PAGES) > 0) return;
        log.owedEntered = true;
        for (Errand owed : plan.remembersAs()
                .map(job -> books.marks().owed(job, turn.unit()))
                .orElse(List.of())) {
            String list = owed.purpose() instanceof Purpose.Fields fields
                    ? fields.list()
                    : ((Purpose.Listing) owed.purpose()).list();
            if (top.find(list).isPresent()) {
                turn.enter(Track.of(owed.purpose()), owed);
            } else {
                settle(owed);
            }
        }
    }

    @Override
    public long room(Track track) {
        Cursors cursors = turn.cursors();
        long room = plan.limit() - log.savedAtTop - cursors.open(Track.ENTRIES);
        if (track == Track.PAGES) return room > cursors.waiting(Track.ENTRIES) ? 1 : 0;
        if (track == Track.NESTED) return Long.MAX_VALUE;
        boolean busy = cursors.open(Track.ENTRIES) + cursors.pending(Track.NESTED) > 0;
        return collector.coolsDownBetweenEntries() ? Math.min(room, busy ? 0 : 1) : room;
    }

    @Override
    public void admit(Turn.Admission link) {
        Purpose purpose = link.errand().purpose();
        Track track = Track.of(purpose);
        if (track == Track.ENTRIES && log.anEntryHasRun && collector.coolsDownBetweenEntries()) {
            log.restsUntil =
                    turn.now().plus(requireNonNull(plan.job().cooldown()).pause());
            log.anEntryHasRun = false;
        }
        if (purpose instanceof Purpose.Row row) {
            collector.complete(top, row.entry(), Keys.id(top.name(), row.key()), row.key(), null, row.page());
            return;
        }
        log.anEntryHasRun |= track != Track.PAGES;
        boolean rests = track != Track.PAGES && log.restsUntil != null && log.restsUntil.isAfter(turn.now());
        link.start(rests ? new Wait(requireNonNull(log.restsUntil), "the cooldown between entries") : null);
    }

    @Override
    public boolean retry(Errand errand) {
        if (Track.of(errand.purpose()) == Track.PAGES) log.brokenListing = null;
        return false;
    }

    @Override
    public String finish() {
        return new Reckoning(turn, top, log, books).settle();
    }

    @Override
    public boolean mustSave() {
        return false;
    }

    @Override
    public Object state() {
        return log;
    }

    private void settle(Errand errand) {
        plan.remembersAs().ifPresent(job -> books.marks().settle(job, errand));
    }
}
