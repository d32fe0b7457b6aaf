package dev.amble.frontier.ring;

import dev.amble.common.job.Cooldown;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.unit.Tally;
import java.util.Optional;

/** Ends a unit that has nothing left to do, and sees to it that a failure does not look like success. */
record Ending(Books books, Seat seat) {

    void endIfIdle() {
        Tally tally = seat.unit().tally();
        if (tally.openTasks > tally.haltedTasks) return;
        seat.unit().end(tally.haltedTasks > 0 ? halted() : finished(tally));
        Cooldown cooldown = seat.plan().job().cooldown();
        if (cooldown != null) {
            books.units().startNext(seat.unit(), seat.turn().now().plus(cooldown.pause()));
        }
    }

    private String halted() {
        String why = books.tasks().whyHalted(seat.unit().id());
        String message = why + ". Its backlog is kept; go on with: amble resume "
                + seat.plan().run();
        seat.turn().alert(new Alert(Alert.Kind.HOST_PAUSED, message, seat.unit().seed(), null));
        return why;
    }

    private String finished(Tally tally) {
        Turn turn = seat.turn();
        WebUrl seed = seat.unit().seed();
        long attempted = tally.saved + tally.unchanged + tally.invalid + tally.failed;
        boolean gaveSomething = tally.saved + tally.unchanged > 0 || tally.shared;
        if (gaveSomething && tally.failed > seat.plan().job().alert().maxSkipped() * attempted) {
            String message = "%s: %d of %d were skipped%s"
                    .formatted(
                            seed, tally.failed, attempted, example(", such as ").orElse(""));
            turn.alert(new Alert(Alert.Kind.SKIPPED, message, seed, null));
        }
        seat.plan().bounds().complaints().forEach(turn::note);
        String stop = seat.policy().finish();
        if (!gaveSomething && !turn.alerted() && (seat.policy().mustSave() || tally.skipped > 0)) {
            String message = "nothing saved from " + seed + example(": ").orElse(": " + stop);
            turn.alert(new Alert(Alert.Kind.NOTHING_SAVED, message, seed, null));
        }
        return stop;
    }

    private Optional<String> example(String lead) {
        return books.skips()
                .example(seat.unit().id())
                .map(skip -> lead
                        + (skip.url().equals(seat.unit().seed().toString()) ? "" : skip.url() + ": ")
                        + skip.reason());
    }
}
