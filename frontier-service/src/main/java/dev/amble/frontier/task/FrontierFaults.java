package dev.amble.frontier.task;

import dev.amble.common.service.ServiceSettings;
import dev.amble.common.service.StoreMonitor;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.pulse.RunChore;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Reports this frontier's faults in {@code frontier_fault}: a broken store, or fetched bodies that no service reads.
 */
@Component
final class FrontierFaults extends RunChore {
    private static final Duration PROBE_PERIOD = Duration.ofSeconds(3);

    private final Db db;
    private final StoreMonitor store;
    private final OverdueTasks overdue;
    private final String frontier;
    private boolean mayHaveRow;

    FrontierFaults(Db db, StoreMonitor store, OverdueTasks overdue, ServiceSettings settings) {
        this.db = db;
        this.store = store;
        this.overdue = overdue;
        frontier = settings.replicaName("frontier");
    }

    @Override
    protected void work() {
        if (anyRunning()) store.refresh(PROBE_PERIOD);
        Optional<String> waitingFor = store.fault().or(overdue::fault);
        if (waitingFor.isPresent()) {
            mayHaveRow = true;
            db.sql("""
                    insert into frontier_fault (frontier, waiting_for) values (?, ?)
                    on conflict (frontier) do update set waiting_for = excluded.waiting_for, seen_at = now()""", frontier, waitingFor.get()).update();
        } else if (mayHaveRow) {
            db.sql("delete from frontier_fault where frontier = ? or seen_at < now() - interval '1 hour'", frontier)
                    .update();
            mayHaveRow = false;
        }
    }

    private boolean anyRunning() {
        return db.sql("select exists (select from run where ended_at is null and status = 'running')")
                .query(Boolean.class)
                .single();
    }
}
