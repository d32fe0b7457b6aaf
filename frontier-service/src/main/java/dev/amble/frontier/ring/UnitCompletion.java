package dev.amble.frontier.ring;

import dev.amble.common.job.Cooldown;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.unit.Tally;
import java.util.Optional;

/** Ends a unit that has nothing left to do, and raises an alert if it saved nothing or too much failed. */
record UnitCompletion(RingTables tables, LockedUnit locked) {

    void endIfIdle() {
        Tally tally = locked.unit().tally();
        if (tally.openTasks > tally.haltedTasks) return;
        locked.unit().end(tally.haltedTasks > 0 ? halted() : finished(tally));
        Cooldown cooldown = locked.plan().job().cooldown();
        if (cooldown != null) {
            tables.units().startNext(locked.unit(), locked.turn().now().plus(cooldown.pause()));
        }
    }

    private String halted() {
        String why = tables.tasks().whyHalted(locked.unit().id());
        String message = why + ". Its backlog is kept; go on with: amble resume "
                + locked.plan().run();
        locked.turn()
                .alert(new Alert(Alert.Kind.HOST_PAUSED, message, locked.unit().seed(), null));
        return why;
    }

    private String finished(Tally tally) {
        Turn turn = locked.turn();
        WebUrl seed = locked.unit().seed();
        long attempted = tally.saved + tally.unchanged + tally.invalid + tally.failed;
        boolean gaveSomething = tally.saved + tally.unchanged > 0 || tally.shared;
        if (gaveSomething && tally.failed > locked.plan().job().alert().maxSkipped() * attempted) {
            String message = "%s: %d of %d were skipped%s"
                    .formatted(
                            seed, tally.failed, attempted, example(", such as ").orElse(""));
            turn.alert(new Alert(Alert.Kind.SKIPPED, message, seed, null));
        }
        locked.plan().bounds().complaints().forEach(turn::note);
        String stop = locked.policy().finish();
        if (!gaveSomething && !turn.alerted() && (locked.policy().mustSave() || tally.skipped > 0)) {
            String message = "nothing saved from " + seed + example(": ").orElse(": " + stop);
            turn.alert(new Alert(Alert.Kind.NOTHING_SAVED, message, seed, null));
        }
        return stop;
    }

    private Optional<String> example(String lead) {
        return tables.skips()
                .example(locked.unit().id())
                .map(skip -> lead
                        + (skip.url().equals(locked.unit().seed().toString()) ? "" : skip.url() + ": ")
                        + skip.reason());
    }
}
