package dev.amble.fetcher.lease;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Acquires, renews, drains and releases leases to match Kafka's assignment. One thread calls {@link #step} often. */
public final class LeaseKeeper {
    private static final Duration TERM = Duration.ofSeconds(10);
    /** Less than the term, since this clock may run slower than the database's. */
    private static final long TRUSTED = Duration.ofMillis(9_500).toNanos();

    private static final long RENEWAL_PERIOD = Duration.ofSeconds(2).toNanos();
    private static final long LONGEST_DRAIN = Duration.ofSeconds(2).toNanos();

    private final LeaseStore store;
    private final Assignment assignment;
    private final LeaseListener listener;
    private final Time time;
    private final Map<Integer, Holding> held = new ConcurrentHashMap<>();
    private long renewedAt = Time.LONG_AGO;

    /** A lease drains by expiring early, and is never extended again. */
    private record Holding(Lease lease, long generation, boolean draining) {}

    /** @deprecated the fetcher now passes a {@link LeaseListener} */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public LeaseKeeper(LeaseStore store, Assignment assignment, Tenant tenant, Time time) {
        this(store, assignment, new TenantAdapter(tenant), time);
    }

    @Internal
    public LeaseKeeper(LeaseStore store, Assignment assignment, LeaseListener listener, Time time) {
        this.store = store;
        this.assignment = assignment;
        this.listener = listener;
        this.time = time;
    }

    public void step() {
        Map<Integer, Long> generations = assignment.generations();
        for (Holding holding : List.copyOf(held.values())) {
            Lease lease = holding.lease();
            boolean assigned = Objects.equals(generations.get(lease.partition()), holding.generation());
            if (!holding.draining() && !(assigned && lease.admits(time.nanos()))) drain(holding);
        }
        List.copyOf(held.values()).stream().filter(this::drained).forEach(this::release);
        if (time.nanos() - renewedAt >= RENEWAL_PERIOD) renew();
        acquire(generations);
    }

    public int held() {
        return held.size();
    }

    private void drain(Holding holding) {
        Lease lease = holding.lease();
        hold(new Holding(lease.until(Math.min(lease.expiresAt(), time.nanos())), holding.generation(), true));
    }

    private boolean drained(Holding holding) {
        Lease lease = holding.lease();
        return holding.draining()
                && (time.nanos() - lease.expiresAt() >= LONGEST_DRAIN || !listener.busy(lease.partition()));
    }

    /** Releases the lease first, or the frontier would send the returned tasks to the same epoch again. */
    private void release(Holding holding) {
        try {
            store.release(holding.lease().epoch());
        } finally {
            listener.vacate(holding.lease().partition());
            held.remove(holding.lease().partition());
        }
    }

    private void renew() {
        List<Holding> live =
                held.values().stream().filter(holding -> !holding.draining()).toList();
        if (live.isEmpty()) return;
        long sentAt = time.nanos();
        Set<Long> renewed = store.renew(
                live.stream().map(holding -> holding.lease().epoch()).collect(Collectors.toSet()), TERM);
        renewedAt = sentAt;
        for (Holding holding : live) {
            if (renewed.contains(holding.lease().epoch())) {
                hold(new Holding(holding.lease().until(sentAt + TRUSTED), holding.generation(), false));
            } else {
                drain(holding);
            }
        }
    }

    private void acquire(Map<Integer, Long> generations) {
        Set<Integer> wanted = new HashSet<>(generations.keySet());
        wanted.removeAll(held.keySet());
        if (wanted.isEmpty()) return;
        long sentAt = time.nanos();
        store.acquire(wanted, TERM).forEach((partition, epoch) -> {
            var lease = new Lease(partition, epoch, time.nanos(), sentAt + TRUSTED);
            hold(new Holding(lease, requireNonNull(generations.get(partition)), false));
        });
    }

    private void hold(Holding holding) {
        held.put(holding.lease().partition(), holding);
        listener.hold(holding.lease());
    }
}
