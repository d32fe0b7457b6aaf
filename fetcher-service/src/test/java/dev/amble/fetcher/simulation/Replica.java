package dev.amble.fetcher.simulation;

import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.Host;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.lane.Clearance;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.lane.Pacer;
import dev.amble.fetcher.lease.Assignment;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.lease.LeaseKeeper;
import dev.amble.fetcher.lease.LeaseListener;
import dev.amble.fetcher.lease.LeaseStore;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.limit.Signal;
import dev.amble.fetcher.time.Time;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One fetcher process: the real pacer and lease keeper, on clocks of its own, able to freeze or die at any moment. */
final class Replica implements Time, LeaseStore, LeaseListener {
    final Assignment assignment = new Assignment(this);
    boolean dead;

    private final History history;
    private final World world;
    private final Pacer pacer;
    private final LeaseKeeper keeper;
    private final List<Effect> effects = new ArrayList<>();
    private final List<Runnable> afterThaw = new ArrayList<>();
    private final long origin;
    private final double rate;
    private final long wallOffset;
    private int frozen;
    private long timerAt = Long.MAX_VALUE;

    Replica(History history, World world) {
        this.history = history;
        this.world = world;
        origin = world.millis(0, 1_000_000);
        rate = world.random.nextDouble(0.9995, 1.0005);
        wallOffset = world.millis(-450, 450);
        pacer = new Pacer(History.PARTITIONS, this, Orders.NOBODY, world.random::nextDouble, effects::add);
        keeper = new LeaseKeeper(this, assignment, this, this);
        in(0, this::keepLeases);
    }

    /** Runs in this process, unless it is dead; late, if it is frozen. */
    void in(long delay, Runnable action) {
        world.in(delay, () -> {
            if (dead) return;
            if (frozen > 0) {
                afterThaw.add(action);
                return;
            }
            action.run();
            settle();
        });
    }

    void freeze(long time) {
        frozen++;
        world.in(time, this::thaw);
    }

    void offer(Order.Task task, Site site) {
        pacer.offer(task, "origin", site.crawlDelay);
    }

    /** Its threads wake in any order. */
    private void thaw() {
        if (--frozen > 0) return;
        afterThaw.forEach(action -> in(world.millis(0, 5), action));
        afterThaw.clear();
    }

    private void keepLeases() {
        assignment.polled();
        try {
            keeper.step();
        } catch (UncheckedIOException outage) {
            settle(); // and the next step tries again
        }
        in(world.stormy ? world.millis(100, 900) : World.SECOND, this::keepLeases);
    }

    private void settle() {
        if (dead) return;
        for (int i = 0; i < effects.size(); i++) {
            carryOut(effects.get(i));
        }
        effects.clear();
        long wakeAt = pacer.wakeAt();
        if (wakeAt >= timerAt) return;
        timerAt = wakeAt;
        in((long) ((wakeAt - nanos()) / rate) + 2, () -> {
            if (timerAt == wakeAt) timerAt = Long.MAX_VALUE;
            pacer.tick();
        });
    }

    private void carryOut(Effect effect) {
        if (effect instanceof Effect.Launch launch) {
            in(world.fault(0.1) ? world.millis(100, 3000) : world.millis(0, 10), () -> atGate(launch.flight()));
        } else if (effect instanceof Effect.TurnAway away) {
            history.report((Order.Task) away.order(), away.why());
        } else if (effect instanceof Effect.Abandon abandon) {
            abandon.flight().abandon();
        } else if (effect instanceof Effect.Load load) {
            in(world.millis(1, 20), () -> {
                HostState state = history.database.load(load.host());
                answer(load.host(), () -> pacer.loaded(load, state));
            });
        } else if (effect instanceof Effect.Save save) {
            in(world.millis(1, 20), () -> {
                history.save(save);
                answer(save.host(), () -> pacer.saved(save));
            });
        }
    }

    private void answer(Host host, Runnable success) {
        in(world.millis(0, 3), world.fault(0.03) ? () -> pacer.storeFailed(host) : success);
    }

    private void atGate(Flight flight) {
        Clearance clearance = pacer.clearance(flight);
        if (clearance instanceof Clearance.Wait wait) {
            in(Math.max(wait.nanos(), 5 * World.MILLI), () -> atGate(flight));
        } else if (clearance instanceof Clearance.Go) {
            history.site(flight.order()).requested(flight.order());
            pacer.started(flight);
            in(world.fault(0.1) ? world.millis(500, 5000) : world.millis(1, 100), () -> answered(flight));
        } else {
            pacer.putBack(flight);
        }
    }

    private void answered(Flight flight) {
        Signal signal = world.fault(0.03)
                ? new Signal.Refusal(429, Duration.ofSeconds(world.fault(0.1) ? 35 : 6))
                : new Signal.Success();
        Outcome trouble = flight.abandoned()
                ? Deferrals.handedOver(now())
                : pacer.hear(flight, signal).orElse(null);
        pacer.land(flight);
        history.report((Order.Task) flight.order(), trouble);
    }

    /** A statement can be slow on its way there or back, and its answer can be lost. */
    private <T> T statement(Supplier<T> statement) {
        stallNowAndThen();
        T result = statement.get();
        stallNowAndThen();
        if (world.fault(0.02)) throw new UncheckedIOException(new IOException("connection lost"));
        return result;
    }

    private void stallNowAndThen() {
        if (!world.fault(0.005)) return;
        frozen++;
        world.runFor(world.millis(100, 14_000));
        thaw();
    }

    @Override
    public Map<Integer, Long> acquire(Set<Integer> partitions, Duration term) {
        return statement(() -> history.database.acquire(this, partitions, term));
    }

    @Override
    public Set<Long> renew(Set<Long> epochs, Duration term) {
        return statement(() -> history.database.expireIn(epochs, term));
    }

    @Override
    public void release(long epoch) {
        statement(() -> history.database.expireIn(Set.of(epoch), Duration.ZERO));
    }

    @Override
    public void hold(Lease lease) {
        pacer.hold(history.asThePacerSeesIt.apply(lease));
    }

    @Override
    public boolean busy(int partition) {
        return pacer.busy(partition);
    }

    @Override
    public void vacate(int partition) {
        pacer.vacate(partition);
    }

    @Override
    public long nanos() {
        return origin + (long) (world.now * rate);
    }

    @Override
    public Instant now() {
        return World.ORIGIN.plusNanos(world.now + wallOffset);
    }
}
