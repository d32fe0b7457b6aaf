package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.common.service.Chore;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;

/** Publishes this fetcher's demand for each group and reads the other fetchers', in two statements for all groups. */
@Internal
public final class DemandExchange extends Chore {
    private final DemandTable table;
    private final Groups groups;
    private final Time time;

    /** Gives access to the groups under the lock that guards them. */
    public interface Groups {
        <T> T withGroups(Function<HostGroups, T> use);
    }

    public DemandExchange(DemandTable table, Groups groups, Time time) {
        super(Duration.ofMillis(250));
        this.table = table;
        this.groups = groups;
        this.time = time;
    }

    @Override
    protected void work() {
        RegistrableDomains.load();
        Map<String, BudgetDemand> demands = groups.withGroups(all -> all.demands(time.nanos()));
        table.publish(demands);
        if (demands.isEmpty() || groups.withGroups(HostGroups::alone)) return;
        // Write before reading, so that of two fetchers that join a group together at least one sees the other.
        Map<String, Double> others = table.others();
        groups.withGroups(all -> {
            all.hear(demands, others, time.nanos());
            return true;
        });
    }
}
