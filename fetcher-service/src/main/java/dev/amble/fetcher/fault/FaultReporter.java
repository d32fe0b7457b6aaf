package dev.amble.fetcher.fault;

import dev.amble.common.Internal;
import dev.amble.common.service.Chore;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps this fetcher's row in {@code fetcher_fault}, from which the frontier alerts the runs and holds their tasks. */
@Internal
public final class FaultReporter extends Chore {
    private final JdbcClient jdbc;
    private final String fetcher;
    private final Supplier<Optional<String>> fault;
    private boolean mayHaveRow;

    public FaultReporter(JdbcClient jdbc, String fetcher, Supplier<Optional<String>> fault) {
        super(Duration.ofMillis(500));
        this.jdbc = jdbc;
        this.fetcher = fetcher;
        this.fault = fault;
    }

    @Override
    protected void work() {
        Optional<String> waitingFor = fault.get();
        if (waitingFor.isPresent()) {
            mayHaveRow = true;
            jdbc.sql("""
                    insert into fetcher_fault (fetcher, waiting_for) values (?, ?)
                    on conflict (fetcher) do update set waiting_for = excluded.waiting_for
                    where fetcher_fault.waiting_for <> excluded.waiting_for""").params(fetcher, waitingFor.get()).update();
        } else if (mayHaveRow) {
            jdbc.sql("delete from fetcher_fault where fetcher = ?")
                    .param(fetcher)
                    .update();
            mayHaveRow = false;
        }
    }

    /** Deletes the rows of fetchers that no longer own a lease. */
    public void prune() {
        jdbc.sql("delete from fetcher_fault where fetcher not in (select owner from lease)")
                .update();
    }
}
