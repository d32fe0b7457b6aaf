package dev.amble.fetcher.lane;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.Host;
import dev.amble.fetcher.group.GroupMember;
import dev.amble.fetcher.group.HostGroups;
import dev.amble.fetcher.group.WaitingHost;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.limit.Limits;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.limit.Spacing;
import dev.amble.fetcher.time.Time;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Schedules one host's requests: its queue, its requests in flight and its limits. */
final class Lane implements WaitingHost {
    private static final int MOST_IN_FLIGHT = 4;
    private static final int MOST_WAITING = 1000;
    private static final long MILLI = 1_000_000;
    private static final long SECOND = 1000 * MILLI;
    private static final long LEAST_LEAD = 15 * MILLI;
    private static final long MOST_LEAD = SECOND;
    private static final long LONGEST_AT_GATE = 5 * SECOND;
    private static final long AFTER_FALSE_START = 250 * MILLI;
    private static final long LONGEST_WITHOUT_LEASE = 20 * SECOND;
    /** Well within the frontier's time-out for a task. */
    private static final long LONGEST_IN_QUEUE = 120 * SECOND;
    /** Longer than any interval whose last start is not stored. */
    private static final long IDLE_BEFORE_EVICTION = 60 * SECOND;

    private static final List<Tier> TIERS = List.of(Tier.values());

    final Host host;
    final int partition;
    final Limits limits;
    final HostStateSync stateSync;
    final GroupMember member;
    long wakeAt = Time.LONG_AGO;

    private final Time time;
    private final Oversight oversight;
    private final Consumer<Effect> effects;
    private final OrderQueue queue = new OrderQueue();
    private final List<Flight> flights = new ArrayList<>(MOST_IN_FLIGHT);
    /** Recent time to open a connection, in nanoseconds. */
    private long setUp;

    private long launchFrom = Time.LONG_AGO;
    private long workedAt;

    Lane(
            Host host,
            int partition,
            Time time,
            Oversight oversight,
            Consumer<Effect> effects,
            HostStateSync stateSync,
            HostGroups groups) {
        this.host = host;
        this.partition = partition;
        this.time = time;
        this.oversight = oversight;
        this.effects = effects;
        limits = new Limits(host, time, oversight);
        this.stateSync = stateSync;
        member = new GroupMember(groups, this);
    }

    @Override
    public Host host() {
        return host;
    }

    @Override
    public Set<String> waitingRuns() {
        return queue.orders().map(order -> order.terms().run()).collect(Collectors.toSet());
    }

    @Override
    public boolean browserWaits() {
        return queue.orders().anyMatch(Order.Browser.class::isInstance);
    }

    void offer(Order order) {
        workedAt = time.nanos();
        if (queue.size() < MOST_WAITING) {
            queue.add(new OrderQueue.Waiting(order, workedAt));
        } else {
            effects.accept(new Effect.TurnAway(order, crowded()));
        }
    }

    /** Starts or rejects what it can now, and returns the time by which it must be called again. */
    long advance(@Nullable Lease lease) {
        long now = time.nanos();
        queue.forEach(waiting -> limits.workFor(waiting.order().terms()));
        flights.forEach(flight -> limits.workFor(flight.order().terms()));
        limits.refresh();
        if (stateSync.failing()) turnAway(waiting -> stateSync.halt(waiting.since()));
        if (lease == null || !stateSync.open(lease.epoch(), now)) {
            // An order can arrive just before its lease does.
            turnAway(waiting -> now - waiting.since() > LONGEST_WITHOUT_LEASE
                    ? Optional.of(Deferrals.handedOver(time.now()))
                    : Optional.empty());
            return now + SECOND;
        }
        turnAway(waiting -> obstacle(waiting, lease));
        boolean stored = stateSync.holds(limits.state(), now);
        long tick = now + (idle() && stored ? 10 * SECOND : SECOND);
        return lease.admits(now) && !stateSync.failing() ? Math.min(tick, launch(lease, now)) : tick;
    }

    Clearance clearance(Flight flight, @Nullable Lease lease) {
        long now = time.nanos();
        if (!flight.ready()) {
            flight.readyAt = now;
            setUp = Math.max(now - flight.launchedAt, setUp / 2);
        }
        if (lease == null || lease.epoch() != flight.epoch || !lease.admits(now)) return new Clearance.Refused();
        limits.workFor(flight.order().terms());
        limits.refresh();
        long due = limits.due(flight.tier(), limits.spacing());
        if (due <= now) due = member.writeDue(now);
        long startAt = Math.max(due, now);
        if (startAt - flight.readyAt > LONGEST_AT_GATE
                || limits.obstacle(flight.order()).isPresent()) {
            return new Clearance.Refused();
        }
        limits.book(startAt);
        boolean stored = stateSync.holds(limits.state(), now);
        if (due > now) return new Clearance.Wait(due - now);
        return stored && !overtakes(flight, now) ? new Clearance.Go() : new Clearance.Wait(MILLI);
    }

    void land(Flight flight) {
        if (!flights.remove(flight)) return;
        workedAt = time.nanos();
        if (!flight.started()) {
            limits.cancelBooking();
            launchFrom = workedAt + AFTER_FALSE_START;
        }
    }

    void putBack(Flight flight, @Nullable Lease lease) {
        land(flight);
        if (lease != null && lease.epoch() == flight.epoch) {
            queue.addFirst(flight.waiting);
        } else {
            effects.accept(new Effect.TurnAway(flight.order(), Deferrals.handedOver(time.now())));
        }
    }

    void vacate() {
        turnAway(waiting -> Optional.of(Deferrals.handedOver(time.now())));
        flights.forEach(flight -> effects.accept(new Effect.Abandon(flight)));
    }

    boolean busy() {
        return !flights.isEmpty() || stateSync.busy();
    }

    boolean idle() {
        return queue.size() == 0 && flights.isEmpty();
    }

    boolean evictable() {
        return idle() && !stateSync.busy() && !limits.hasRuns() && time.nanos() - workedAt > IDLE_BEFORE_EVICTION;
    }

    /** Launches the orders that will be due once connected, and returns the time of the next launch. */
    private long launch(Lease lease, long now) {
        while (queue.size() > 0 && flights.size() < MOST_IN_FLIGHT) {
            Spacing planned = limits.spacing();
            for (Flight flight : flights) {
                if (flight.started()) continue;
                if (limits.books()) return Long.MAX_VALUE; // one booking at a time
                long startAt = Math.max(flight.plannedAt, limits.due(flight.tier(), planned));
                planned = planned.started(flight.tier(), startAt, 0);
            }
            Tier tier = nextTier(planned, now);
            long due = limits.due(tier, planned);
            long launchAt = Math.max(launchFrom, due - Math.min(MOST_LEAD, LEAST_LEAD + setUp + setUp / 2));
            if (launchAt > now) return launchAt;
            if (!member.launch(limits.interval(tier), now)) break; // its group wakes the lane when it has a token
            var flight = new Flight(queue.take(tier), this, lease.epoch(), now, Math.max(due, now + setUp));
            flights.add(flight);
            effects.accept(new Effect.Launch(flight));
        }
        return Long.MAX_VALUE;
    }

    /** The tier that is due first; of several, the one whose last start is oldest, so that none starves. */
    private Tier nextTier(Spacing planned, long now) {
        Tier next = null;
        long leastWait = Long.MAX_VALUE;
        for (Tier tier : TIERS) {
            if (!queue.has(tier)) continue;
            // Whole milliseconds, as a closure's end is converted from the wall clock anew for each tier.
            long wait = Math.max(0, limits.due(tier, planned) - now) / MILLI;
            if (next == null || wait < leastWait || (wait == leastWait && planned.last(tier) < planned.last(next))) {
                next = tier;
                leastWait = wait;
            }
        }
        return requireNonNull(next);
    }

    private boolean overtakes(Flight flight, long now) {
        for (Flight earlier : flights.subList(0, flights.indexOf(flight))) {
            if (earlier.ready() && !earlier.started() && limits.due(earlier.tier(), limits.spacing()) <= now) {
                return true;
            }
        }
        return false;
    }

    private Optional<Outcome> obstacle(OrderQueue.Waiting waiting, Lease lease) {
        Order order = waiting.order();
        if (order instanceof Order.Task task && task.epoch() != lease.epoch()) {
            return Optional.of(Deferrals.handedOver(time.now()));
        }
        boolean late = order instanceof Order.Urgent urgent
                ? urgent.deadline().isBefore(time.now())
                : time.nanos() - waiting.since() > LONGEST_IN_QUEUE;
        if (late) return Optional.of(crowded());
        Optional<Outcome> obstacle = limits.obstacle(order);
        if (obstacle.isEmpty() || oversight.heardSince(waiting.since())) {
            return obstacle;
        }
        // Wait for the next poll: the host may just have been reset, or a slower run may have ended.
        launchFrom = time.nanos() + AFTER_FALSE_START;
        return Optional.empty();
    }

    private Outcome crowded() {
        Instant now = time.now();
        return member.waitingFor()
                .map(what -> Deferrals.crowded(what, now))
                .orElseGet(() -> Deferrals.crowded(host, now));
    }

    private void turnAway(Function<OrderQueue.Waiting, Optional<Outcome>> obstacle) {
        queue.removeIf(waiting -> {
            Optional<Outcome> why = obstacle.apply(waiting);
            why.ifPresent(outcome -> effects.accept(new Effect.TurnAway(waiting.order(), outcome)));
            return why.isPresent();
        });
    }
}
