package dev.amble.frontier.run;

import dev.amble.common.service.StoreMonitor;
import dev.amble.common.store.BodyStore;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.pulse.RunChore;
import java.time.Clock;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** Pauses the runs whose time is up, and all runs before the store's disk is full. */
@Component
final class Watchdog extends RunChore {
    private final Db db;
    private final RunControl control;
    private final BodyStore store;
    private final StoreMonitor monitor;
    private final Clock clock;
    private final DataSize minFree;

    Watchdog(
            Db db,
            RunControl control,
            BodyStore store,
            StoreMonitor monitor,
            Clock clock,
            @Value("${amble.min-free:512MB}") DataSize minFree) {
        this.db = db;
        this.control = control;
        this.store = store;
        this.monitor = monitor;
        this.clock = clock;
        this.minFree = minFree;
    }

    @Override
    protected void work() {
        running("deadline <= ?", clock.instant()).forEach(control::pauseOutOfTime);
        if (monitor.fault().isPresent()) return; // the runs have been alerted, and go on by themselves
        long free = store.freeBytes();
        if (free >= minFree.toBytes()) return;
        for (String run : running("true")) {
            control.pauseFor(
                    run,
                    "the body store's disk has only %d MB left, under AMBLE_MIN_FREE (%d MB). Make room, then: amble resume %s"
                            .formatted(DataSize.ofBytes(free).toMegabytes(), minFree.toMegabytes(), run));
        }
    }

    private List<String> running(String condition, Object... arguments) {
        return db.sql("select id from run where ended_at is null and status = 'running' and " + condition, arguments)
                .query((row, n) -> row.getString(1))
                .list();
    }
}
