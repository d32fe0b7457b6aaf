package dev.amble.fetcher.simulation;

import dev.amble.common.url.Host;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.limit.HostState;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The lease and host_state tables, with the conditions of their statements. */
final class Database {
    final Map<Integer, Row> leases = new HashMap<>();
    private final Map<Host, Effect.Save> states = new HashMap<>();
    private final World world;
    private long epochs;

    record Row(long epoch, Object owner, long acquiredAt, long expiresAt) {}

    Database(World world) {
        this.world = world;
    }

    Row live(int partition) {
        Row row = leases.get(partition);
        return row != null && row.expiresAt() > world.now ? row : null;
    }

    Map<Integer, Long> acquire(Object owner, Set<Integer> partitions, Duration term) {
        Map<Integer, Long> acquired = new TreeMap<>();
        for (int partition : partitions) {
            Row row = live(partition);
            if (row != null && row.owner() != owner) continue;
            leases.put(partition, new Row(++epochs, owner, world.now, world.now + term.toNanos()));
            acquired.put(partition, epochs);
        }
        return acquired;
    }

    Set<Long> expireIn(Set<Long> wanted, Duration term) {
        Set<Long> changed = new HashSet<>();
        leases.replaceAll((partition, row) -> {
            if (!wanted.contains(row.epoch()) || row.expiresAt() <= world.now) return row;
            changed.add(row.epoch());
            return new Row(row.epoch(), row.owner(), row.acquiredAt(), world.now + term.toNanos());
        });
        return changed;
    }

    HostState load(Host host) {
        return states.containsKey(host) ? states.get(host).state() : HostState.FRESH;
    }

    void save(Effect.Save save) {
        var order = Comparator.comparingLong(Effect.Save::epoch).thenComparingLong(Effect.Save::revision);
        states.merge(save.host(), save, (old, fresh) -> order.compare(old, fresh) < 0 ? fresh : old);
    }
}
