package dev.amble.fetcher.lane;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.Host;
import dev.amble.fetcher.group.HostGroups;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.lease.LeaseListener;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.limit.Limits;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.limit.Signal;
import dev.amble.fetcher.time.Time;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when each request may start. Holds all lanes and leases of one process. Not thread-safe; no method blocks.
 */
public final class Pacer implements LeaseListener {
    private final int partitions;
    private final Time time;
    private final Oversight oversight;
    private final DoubleSupplier random;
    private final Consumer<Effect> effects;
    private final HostGroups groups;
    private final Map<Integer, Lease> leases = new HashMap<>();
    private final Map<Host, Lane> lanes = new HashMap<>();
    private final NavigableSet<Lane> timers = new TreeSet<>(Pacer::soonerFirst);
    private long revision;

    /** Applies only the spacing rule, with no budget for groups of hosts. */
    public Pacer(int partitions, Time time, Oversight oversight, DoubleSupplier random, Consumer<Effect> effects) {
        this(partitions, time, oversight, random, effects, HostGroups.unlimited());
    }

    /** {@code random} returns 0 to 1, for jitter. {@code effects} must only collect the effects, not run them. */
    @Internal
    public Pacer(
            int partitions,
            Time time,
            Oversight oversight,
            DoubleSupplier random,
            Consumer<Effect> effects,
            HostGroups groups) {
        this.groups = groups;
        this.partitions = partitions;
        this.time = time;
        this.oversight = oversight;
        this.random = random;
        this.effects = effects;
    }

    public void offer(Order order) {
        Lane lane = lane(order.request().url().host());
        lane.offer(order);
        advance(lane);
    }

    /** Offers an order that robots.txt allows, with that file's Crawl-delay. */
    public void offer(Order order, String origin, Duration crawlDelay) {
        lane(order.request().url().host()).limits.crawlDelay(origin, crawlDelay);
        offer(order);
    }

    /** When {@link #tick} next has something to do. */
    public long wakeAt() {
        return Math.min(groups.wakeAt(), timers.isEmpty() ? Long.MAX_VALUE : timers.first().wakeAt);
    }

    /** Serves one lane whose time has come. */
    public void tick() {
        long now = time.nanos();
        if (groups.wakeAt() <= now) {
            groups.serve(now, host -> advance(lane(host)));
        } else if (wakeAt() <= now) {
            advance(timers.first());
        }
    }

    /** Records the request's address. False if it must be put back to wait for that address's budget. */
    @Internal
    public boolean locate(Flight flight, InetAddress address) {
        flight.address = address;
        return flight.lane.member.locate(address, time.nanos());
    }

    public Clearance clearance(Flight flight) {
        return flight.lane.clearance(flight, leaseOf(flight.lane));
    }

    /** The request has just been written. */
    public void started(Flight flight) {
        flight.startedAt = time.nanos();
        flight.lane.member.written(flight.startedAt);
        flight.lane.limits.started(flight.tier(), flight.startedAt, random.getAsDouble());
        advance(flight.lane);
    }

    /**
     * Updates the host's health. Returns an outcome that overrides the order's own if the host is now paused, or sent a
     * 429.
     */
    public Optional<Outcome> hear(Flight flight, Signal signal) {
        Limits limits = flight.lane.limits;
        limits.hear(signal, flight.beganAt());
        if (signal instanceof Signal.Success) return Optional.empty();
        advance(flight.lane);
        boolean tooMany = signal instanceof Signal.Refusal refusal && refusal.status() == 429;
        return limits.halt(flight.order().terms()).or(() -> tooMany ? Optional.of(limits.refusal()) : Optional.empty());
    }

    /** The request has ended. Idempotent. */
    public void land(Flight flight) {
        flight.lane.land(flight);
        advance(flight.lane);
    }

    /** Nothing was written, and the order goes back to the head of its queue. */
    public void putBack(Flight flight) {
        flight.lane.putBack(flight, leaseOf(flight.lane));
        advance(flight.lane);
    }

    public void loaded(Effect.Load load, HostState state) {
        Lane lane = lane(load.host());
        Lease lease = leaseOf(lane);
        lane.stateSync.loaded(load, state);
        if (lease != null && lease.epoch() == load.epoch()) lane.limits.inherit(state, lease.acquiredAt());
        advance(lane);
    }

    public void saved(Effect.Save save) {
        Lane lane = lane(save.host());
        lane.stateSync.saved(save);
        advance(lane);
    }

    /** A load or a save failed. */
    public void storeFailed(Host host) {
        Lane lane = lane(host);
        lane.stateSync.failed(time.nanos());
        advance(lane);
    }

    /** A load or a save failed, and not because of an outage. If that goes on, the host's orders are halted. */
    @Internal
    public void storeRefused(Host host, String why) {
        lane(host).stateSync.refused(why);
        storeFailed(host);
    }

    @Override
    public void hold(Lease lease) {
        Lease before = leases.put(lease.partition(), lease);
        if (before != null && before.epoch() == lease.epoch()) return;
        countLeases();
        lanesOf(lease.partition()).stream().filter(lane -> !lane.idle()).forEach(this::advance);
    }

    @Override
    public boolean busy(int partition) {
        return lanesOf(partition).stream().anyMatch(Lane::busy);
    }

    @Override
    public void vacate(int partition) {
        leases.remove(partition);
        countLeases();
        lanesOf(partition).forEach(Lane::vacate);
    }

    /** The number of lanes with orders queued or in flight. */
    public long busyLanes() {
        return lanes.values().stream().filter(lane -> !lane.idle()).count();
    }

    private static int soonerFirst(Lane one, Lane other) {
        int order = Long.compare(one.wakeAt, other.wakeAt);
        return order != 0 ? order : one.host.name().compareTo(other.host.name());
    }

    private void countLeases() {
        groups.own((double) leases.size() / partitions, time.nanos());
    }

    private void advance(Lane lane) {
        timers.remove(lane);
        lane.wakeAt = lane.advance(leaseOf(lane));
        if (lane.evictable()) {
            lanes.remove(lane.host, lane);
            lane.member.leave();
        } else {
            timers.add(lane);
        }
    }

    private Lane lane(Host host) {
        return lanes.computeIfAbsent(
                host,
                key -> new Lane(
                        key,
                        key.partition(partitions),
                        time,
                        oversight,
                        effects,
                        new HostStateSync(key, effects, () -> ++revision),
                        groups));
    }

    private @Nullable Lease leaseOf(Lane lane) {
        return leases.get(lane.partition);
    }

    private List<Lane> lanesOf(int partition) {
        return lanes.values().stream()
                .filter(lane -> lane.partition == partition)
                .toList();
    }
}
