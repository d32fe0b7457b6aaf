package dev.amble.frontier.history;

import dev.amble.common.job.Tier;
import dev.amble.frontier.db.Db;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/** Copies the intervals of {@link Tier} to the table from which SQL computes the least time that a run could take. */
@Component
record TierTable(Db db) implements SmartInitializingSingleton {
    @Override
    public void afterSingletonsInstantiated() {
        for (Tier tier : Tier.values()) {
            db.sql(
                            "insert into tier values (?, ?) on conflict (name) do update set interval_ms = excluded.interval_ms",
                            tier,
                            tier.interval().toMillis())
                    .update();
        }
    }
}
