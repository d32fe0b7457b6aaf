package dev.amble.frontier.unit;

import dev.amble.common.spill.KeySet;
import dev.amble.common.text.Digests;
import dev.amble.frontier.db.Db;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes a run's units, a batch at a time however many seeds it has. */
@Component
public final class NewUnits {
    private static final int MOST_ROWS = 10_000;
    private static final int MOST_CHARACTERS = 2 << 20;

    private final Db db;

    NewUnits(Db db) {
        this.db = db;
    }

    private record Row(String seed, String host, boolean due) {}

    /**
     * With {@code inTurn}, only the first seed of each host may start; {@link Units#startNext} starts the others later.
     */
    public void create(String run, RunSeeds seeds, boolean inTurn, Instant now) {
        var begun = new KeySet();
        List<Row> batch = new ArrayList<>();
        int characters = 0;
        for (int i = 0; i < seeds.urls().size(); i++) {
            String host = seeds.hosts().get(i);
            var row = new Row(seeds.urls().get(i), host, !inTurn || begun.add(Digests.key(host)));
            batch.add(row);
            characters += row.seed().length();
            if (batch.size() == MOST_ROWS
                    || characters > MOST_CHARACTERS
                    || i == seeds.urls().size() - 1) {
                insert(run, batch, now);
                batch.clear();
                characters = 0;
            }
        }
    }

    private void insert(String run, List<Row> rows, Instant now) {
        db.sql(
                        """
                insert into unit (run_id, seed, host, state, start_at)
                select ?, seed, host, 'waiting', case when due then ?::timestamptz end
                from unnest(?::text[], ?::text[], ?::boolean[]) as s(seed, host, due)
                """,
                        run,
                        now,
                        rows.stream().map(Row::seed).toArray(String[]::new),
                        rows.stream().map(Row::host).toArray(String[]::new),
                        rows.stream().map(Row::due).toArray(Boolean[]::new))
                .update();
    }
}
