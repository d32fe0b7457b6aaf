package dev.amble.frontier.records;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.AlertRules;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Document;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.unit.Cursors;
import dev.amble.frontier.unit.Track;
import java.time.Instant;

/** Judges a records unit at its end: raises its alerts, and moves its mark only when nothing was missed. */
record Reckoning(Turn turn, ListSpec top, Logbook log, RecordBooks books) {

    /** Returns why the unit stopped. */
    String settle() {
        raiseAlerts(turn.plan().job().alert());
        Cursors cursors = turn.cursors();
        if (log.limitCutAPage || cursors.waiting(Track.ENTRIES) + cursors.waiting(Track.PAGES) > 0) {
            return "the limit was met";
        }
        if (log.brokenListing != null) return "a page of the listing could not be read";
        if (log.nextPageWasEmpty && log.mark.newest() != null) {
            // It may have been an error page sent with 200, and then the entries down to the mark are still to be had.
            turn.note("a next page of %s listed nothing before the last run's mark was reached, so the mark stays"
                    .formatted(turn.unit().seed()));
            return "a next page listed nothing";
        }
        if (!turn.alerted()) turn.plan().remembersAs().ifPresent(this::moveMark);
        return requireNonNullElse(log.pagingEnded, "the listing ended");
    }

    private void moveMark(String job) {
        Instant ceiling = Collector.earlier(log.oldestMissed, turn.plan().startedAt());
        books.marks().move(job, turn.unit().seed(), log.mark.movedTo(log.newest, ceiling), turn.now());
    }

    private void raiseAlerts(AlertRules rules) {
        if (log.brokenListing != null) turn.alert(log.brokenListing);
        if (log.brokenListing == null && log.firstPage != null && log.listed < rules.minListed()) {
            String message = "list.item `%s` found %d entries at %s, under minListed %d; has the layout changed?"
                    .formatted(top.item(), log.listed, log.firstPage.url(), rules.minListed());
            nothingListed(message, log.firstPage);
        }
        if (turn.tally().invalid > rules.maxInvalid()) {
            turn.alert(books.records().invalidAlert(turn.unit()));
        }
        judgeNestedLists(rules);
    }

    /** A list that used to have records alerts, and the pages on which it was empty stay owed. */
    private void judgeNestedLists(AlertRules rules) {
        boolean broken = false;
        for (NestedLists.Silence silence : log.nested.suspect()) {
            String message = "list %s: `%s` found no entries on any of %d pages; has the layout changed?"
                    .formatted(silence.list(), silence.item(), silence.pages());
            if (rules.minListed() > 0 && books.records().holdsAny(turn.plan().recordsAs(), silence.list())) {
                nothingListed(message, silence.example());
                broken = true;
            } else {
                turn.note(message);
            }
        }
        WebUrl seed = turn.unit().seed();
        if (!broken) turn.plan().remembersAs().ifPresent(job -> books.marks().settleDoubted(job, seed));
    }

    private void nothingListed(String message, Document page) {
        turn.alert(new Alert(Alert.Kind.NOTHING_LISTED, message, page.url(), page.body()));
    }
}
