package dev.amble.frontier.ring;

import dev.amble.common.text.Digests;
import dev.amble.frontier.backlog.Claims;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Unit;

/** Restarts a unit after {@code resume} or {@code retry}. */
record UnitReopening(RingTables tables, PendingWrites writes, LockedUnit locked) {

    void reopen(boolean withSkipped) {
        Unit unit = locked.unit();
        if (unit.tally().haltedTasks > 0) {
            tables.tasks().unhalt(unit.id());
            unit.tally().haltedTasks = 0;
            unit.open();
        }
        if (!withSkipped) return;
        unit.open(); // even with nothing to retry, so that its alerts are judged anew
        for (var skips = tables.skips().takeForRetry(unit.id());
                !skips.isEmpty();
                skips = tables.skips().takeForRetry(unit.id())) {
            skips.forEach(this::retry);
            writes.enterOffers(tables.backlog());
        }
    }

    private void retry(SkipTable.Retry skip) {
        Tally tally = locked.unit().tally();
        tally.skipped--;
        if (skip.failure()) tally.failed--;
        Errand errand = skip.errand();
        locked.policy().retryOn(errand).ifPresent(track -> {
            tables.claims().giveUp(new Claims.Claim(locked.unit(), errand.key()));
            locked.turn().enter(track, errand, Digests.key("retry " + skip.id()));
        });
    }
}
