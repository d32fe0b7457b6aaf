package dev.amble.frontier.ring;

import dev.amble.common.text.Digests;
import dev.amble.frontier.backlog.Claims;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import dev.amble.frontier.unit.Unit;

/** Puts a unit back to work after {@code resume} or {@code retry}. */
record Reopening(Books books, Changes changes, Seat seat) {

    void reopen(boolean withSkipped) {
        Unit unit = seat.unit();
        if (unit.tally().haltedTasks > 0) {
            books.tasks().unhalt(unit.id());
            unit.tally().haltedTasks = 0;
            unit.open();
        }
        if (!withSkipped) return;
        unit.open(); // even with nothing to retry, so that its alerts are judged anew
        for (var skips = books.skips().takeForRetry(unit.id());
                !skips.isEmpty();
                skips = books.skips().takeForRetry(unit.id())) {
            skips.forEach(this::retry);
            books.backlog().enter(changes.offers());
            changes.offers().clear();
        }
    }

    private void retry(Skips.Retry skip) {
        Tally tally = seat.unit().tally();
        tally.skipped--;
        if (skip.failure()) tally.failed--;
        Errand errand = skip.errand();
        if (seat.policy().retry(errand)) return;
        books.claims().giveUp(new Claims.Claim(seat.unit(), errand.key()));
        seat.turn().enter(Track.of(errand.purpose()), errand, Digests.key("retry " + skip.id()));
    }
}
