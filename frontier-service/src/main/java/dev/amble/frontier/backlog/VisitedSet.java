package dev.amble.frontier.backlog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.frontier.db.Db;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The exact set of URLs that each unit has seen. */
@Component
final class VisitedSet {
    private static final int CACHED = 100_000;

    /** Avoids a query for the links that every page repeats. It holds only keys that have been committed. */
    private final Cache<Key, Boolean> cache =
            Caffeine.newBuilder().maximumSize(CACHED).executor(Runnable::run).build();

    private final Counter inCache = lookUps("cached");
    private final Counter inTable = lookUps("stored");
    private final Counter unknown = lookUps("new");
    private final Db db;

    VisitedSet(Db db) {
        this.db = db;
    }

    record Key(long unit, UUID key) {}

    /** Adds them all, and returns those that were not there. */
    Set<Key> add(Set<Key> keys) {
        List<Key> uncached =
                keys.stream().filter(key -> cache.getIfPresent(key) == null).toList();
        Set<Key> added = uncached.isEmpty() ? Set.of() : insert(uncached);
        inCache.increment(keys.size() - uncached.size());
        inTable.increment(uncached.size() - added.size());
        unknown.increment(added.size());
        return added;
    }

    private Set<Key> insert(List<Key> keys) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                keys.forEach(key -> cache.put(key, true));
            }
        });
        return db.rows("""
                        insert into visited select * from unnest(?::bigint[], ?::uuid[])
                        on conflict do nothing returning unit_id, key
                        """, keys, Key::unit, Key::key)
                .query((row, n) -> new Key(row.getLong(1), row.getObject(2, UUID.class)))
                .set();
    }

    private static Counter lookUps(String answer) {
        return Metrics.counter("amble.visited.lookups", "answer", answer);
    }
}
