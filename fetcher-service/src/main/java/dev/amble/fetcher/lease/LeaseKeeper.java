package dev.amble.fetcher.lease;

import static java.util.Objects.requireNonNull;

import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Makes the leases follow the assignment: acquire, renew, drain, release. One thread calls {@link #step} often. */
public final class LeaseKeeper {
    private static final Duration TERM = Duration.ofSeconds(10);
    /** Less than the term, since this clock may run slower than the database's. */
    private static final long TRUSTED = Duration.ofMillis(9_500).toNanos();

    private static final long RENEWAL_PERIOD = Duration.ofSeconds(2).toNanos();
    private static final long LONGEST_DRAIN = Duration.ofSeconds(2).toNanos();

    private final LeaseStore store;
    private final Assignment assignment;
    private final Tenant tenant;
    private final Time time;
    private final Map<Integer, Holding> held = new ConcurrentHashMap<>();
    private long renewedAt = Time.LONG_AGO;

    /** A lease drains by expiring early, and is never extended again. */
    private record Holding(Lease lease, long tenure, boolean draining) {}

    public LeaseKeeper(LeaseStore store, Assignment assignment, Tenant tenant, Time time) {
        this.store = store;
        this.assignment = assignment;
        this.tenant = tenant;
        this.time = time;
    }

    public void step() {
        Map<Integer, Long> tenures = assignment.tenures();
        for (Holding holding : List.copyOf(held.values())) {
            Lease lease = holding.lease();
            boolean assigned = Objects.equals(tenures.get(lease.partition()), holding.tenure());
            if (!holding.draining() && !(assigned && lease.admits(time.nanos()))) drain(holding);
        }
        List.copyOf(held.values()).stream().filter(this::drained).forEach(this::release);
        if (time.nanos() - renewedAt >= RENEWAL_PERIOD) renew();
        acquire(tenures);
    }

    public int held() {
        return held.size();
    }

    private void drain(Holding holding) {
        Lease lease = holding.lease();
        hold(new Holding(lease.until(Math.min(lease.expiresAt(), time.nanos())), holding.tenure(), true));
    }

    private boolean drained(Holding holding) {
        Lease lease = holding.lease();
        return holding.draining()
                && (time.nanos() - lease.expiresAt() >= LONGEST_DRAIN || !tenant.busy(lease.partition()));
    }

    /** Releases first, or the frontier would send the work that is given back to the same epoch. */
    private void release(Holding holding) {
        try {
            store.release(holding.lease().epoch());
        } finally {
            tenant.vacate(holding.lease().partition());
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
                hold(new Holding(holding.lease().until(sentAt + TRUSTED), holding.tenure(), false));
            } else {
                drain(holding);
            }
        }
    }

    private void acquire(Map<Integer, Long> tenures) {
        Set<Integer> wanted = new HashSet<>(tenures.keySet());
        wanted.removeAll(held.keySet());
        if (wanted.isEmpty()) return;
        long sentAt = time.nanos();
        store.acquire(wanted, TERM).forEach((partition, epoch) -> {
            var lease = new Lease(partition, epoch, time.nanos(), sentAt + TRUSTED);
            hold(new Holding(lease, requireNonNull(tenures.get(partition)), false));
        });
    }

    private void hold(Holding holding) {
        held.put(holding.lease().partition(), holding);
        tenant.hold(holding.lease());
    }
}
