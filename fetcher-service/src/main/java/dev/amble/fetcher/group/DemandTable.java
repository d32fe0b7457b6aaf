package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.common.text.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * This fetcher's rows in {@code group_demand}. Only changes are written. Not thread-safe, except for {@link #prune}.
 */
@Internal
public final class DemandTable {
    /** Marks a row whose statement failed but may have been applied. */
    private static final BudgetDemand UNKNOWN = new BudgetDemand(-1, Set.of());

    private final JdbcClient jdbc;
    private final String fetcher;
    private final double budget;
    private final Map<String, BudgetDemand> stored = new HashMap<>();

    public DemandTable(JdbcClient jdbc, String fetcher, double budget) {
        this.jdbc = jdbc;
        this.fetcher = fetcher;
        this.budget = budget;
    }

    /** Makes the rows equal {@code demands}. */
    void publish(Map<String, BudgetDemand> demands) {
        Map<String, BudgetDemand> changed = new HashMap<>(demands);
        changed.entrySet().removeAll(stored.entrySet());
        List<String> gone = stored.keySet().stream()
                .filter(name -> !demands.containsKey(name))
                .toList();
        if (changed.isEmpty() && gone.isEmpty()) return;
        Stream.concat(changed.keySet().stream(), gone.stream()).forEach(name -> stored.put(name, UNKNOWN));
        jdbc.sql("""
                with gone as (delete from group_demand where fetcher = :fetcher and name = any(cast(:gone as text[])))
                insert into group_demand (name, fetcher, per_second, budget, held_runs)
                select key, :fetcher, (value ->> 'perSecond')::float8, :budget,
                       array(select jsonb_array_elements_text(value -> 'heldRuns'))
                from jsonb_each(cast(:changed as jsonb))
                on conflict (name, fetcher) do update
                set per_second = excluded.per_second, held_runs = excluded.held_runs, written_at = now()""")
                .param("fetcher", fetcher)
                .param("gone", gone.toArray(String[]::new))
                .param("budget", budget)
                .param("changed", Json.write(changed))
                .update();
        gone.forEach(stored::remove);
        stored.putAll(changed);
    }

    /** The total demand of the other fetchers, for each group that this one has published. */
    Map<String, Double> others() {
        Map<String, Double> others = new HashMap<>();
        jdbc.sql("""
                select name, sum(other.per_second) from group_demand own join group_demand other using (name)
                where own.fetcher = ? and other.fetcher <> own.fetcher
                  and other.fetcher in (select owner from lease where expires_at > now())
                group by name""").param(fetcher).query(row -> {
            others.put(row.getString(1), row.getDouble(2));
        });
        return others;
    }

    /** Deletes the rows of fetchers that no longer own a lease. */
    public void prune() {
        jdbc.sql("""
                delete from group_demand
                where written_at < now() - interval '10 minutes' and fetcher not in (select owner from lease)""").update();
    }
}
