package dev.amble.fetcher.dispatch;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.service.Outages;
import dev.amble.common.url.Host;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.group.HostGroups;
import dev.amble.fetcher.lane.Clearance;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.lane.Pacer;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.lease.LeaseListener;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.limit.Signal;
import dev.amble.fetcher.time.Time;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the {@link Pacer} on real threads. One lock guards the pacer, its lanes and its leases. The only I/O under that
 * lock is a request's first write, into an empty socket buffer. Effects run after the lock is released, so it never
 * nests.
 */
public final class Dispatcher implements LeaseListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition sooner = lock.newCondition();
    private final List<Effect> effects = new ArrayList<>();
    private final Pacer pacer;
    private final HostGroups groups;
    private final Time time;
    private final HostStates states;
    private final Supplier<OrderRunner> runner;
    private final ExecutorService flights;
    private final ExecutorService loads = Threads.queued(2, "host-load");
    private final ExecutorService saves = Threads.queued(4, "host-save");
    private final Thread timer = Threads.named("pacer").newThread(this::keepTime);

    /** Writes the first bytes of a request. */
    public interface Write {
        void run() throws IOException;
    }

    /** Applies only the spacing rule, with no budget for groups of hosts. */
    public Dispatcher(
            int partitions,
            int mostInFlight,
            Time time,
            Oversight oversight,
            HostStates states,
            @SuppressWarnings("deprecation") Supplier<Crew> runner) {
        this(partitions, mostInFlight, time, oversight, states, runner::get, HostGroups.unlimited());
    }

    /** The runner is supplied lazily, because it needs the dispatcher. */
    @Internal
    public Dispatcher(
            int partitions,
            int mostInFlight,
            Time time,
            Oversight oversight,
            HostStates states,
            Supplier<OrderRunner> runner,
            HostGroups groups) {
        this.groups = groups;
        this.time = time;
        this.states = states;
        this.runner = runner;
        flights = Threads.upTo(mostInFlight, "flight");
        pacer = new Pacer(
                partitions, time, oversight, () -> ThreadLocalRandom.current().nextDouble(), effects::add, groups);
        timer.start();
    }

    public void offer(Order order) {
        run(() -> pacer.offer(order));
    }

    public void offer(Order order, String origin, Duration crawlDelay) {
        run(() -> pacer.offer(order, origin, crawlDelay));
    }

    /**
     * Waits until the request may start, then checks the lease, writes and records the time in one step. So a frozen
     * process can send at most one request on an expired lease. Returns false, having written nothing, if the request
     * is refused.
     */
    public boolean admit(Flight flight, Write write) throws IOException {
        try {
            while (true) {
                Clearance clearance = call(() -> writeIfClear(flight, write));
                if (!(clearance instanceof Clearance.Wait wait)) return clearance instanceof Clearance.Go;
                LockSupport.parkNanos(wait.nanos());
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** See {@link Pacer#locate}. */
    @Internal
    public boolean locate(Flight flight, InetAddress address) {
        return address.equals(flight.address()) || call(() -> pacer.locate(flight, address));
    }

    @Internal
    public <T> T withGroups(Function<HostGroups, T> use) {
        return call(() -> use.apply(groups));
    }

    public Optional<Outcome> hear(Flight flight, Signal signal) {
        return call(() -> pacer.hear(flight, signal));
    }

    public void land(Flight flight) {
        run(() -> pacer.land(flight));
    }

    public void putBack(Flight flight) {
        run(() -> pacer.putBack(flight));
    }

    @Override
    public void hold(Lease lease) {
        run(() -> pacer.hold(lease));
    }

    @Override
    public boolean busy(int partition) {
        return call(() -> pacer.busy(partition));
    }

    @Override
    public void vacate(int partition) {
        run(() -> pacer.vacate(partition));
    }

    public long busyLanes() {
        return call(pacer::busyLanes);
    }

    /** Gives cancelled requests a second to report their outcome. */
    @Override
    public void close() throws InterruptedException {
        timer.interrupt();
        flights.shutdown();
        flights.awaitTermination(1, TimeUnit.SECONDS);
        loads.shutdownNow();
        saves.shutdown();
    }

    private Clearance writeIfClear(Flight flight, Write write) {
        Clearance clearance = pacer.clearance(flight);
        if (clearance instanceof Clearance.Go) {
            try {
                write.run();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                pacer.started(flight); // a write that failed may have reached the site in part
            }
        }
        return clearance;
    }

    private void keepTime() {
        try {
            while (true) {
                awaitTimer();
                try {
                    run(pacer::tick);
                } catch (RuntimeException e) {
                    LOG.error("A lane failed", e);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void awaitTimer() throws InterruptedException {
        lock.lockInterruptibly();
        try {
            for (long wait; (wait = pacer.wakeAt() - time.nanos()) > 0; ) {
                sooner.awaitNanos(wait);
            }
        } finally {
            lock.unlock();
        }
    }

    private void run(Runnable step) {
        call(() -> {
            step.run();
            return true;
        });
    }

    private <T> T call(Supplier<T> step) {
        lock.lock();
        long wakeAt = pacer.wakeAt();
        try {
            return step.get();
        } finally {
            List<Effect> wanted = List.copyOf(effects);
            effects.clear();
            if (pacer.wakeAt() < wakeAt) sooner.signal();
            lock.unlock();
            wanted.forEach(this::carryOut);
        }
    }

    private void carryOut(Effect effect) {
        if (effect instanceof Effect.Launch launch) {
            launch(launch.flight());
        } else if (effect instanceof Effect.TurnAway away) {
            runner.get().turnedAway(away.order(), away.why());
        } else if (effect instanceof Effect.Abandon abandon) {
            abandon.flight().abandon();
        } else if (effect instanceof Effect.Load load) {
            loads.execute(() -> withStore(load.host(), () -> {
                HostState state = states.load(load.host());
                run(() -> pacer.loaded(load, state));
            }));
        } else if (effect instanceof Effect.Save save) {
            saves.execute(() -> withStore(save.host(), () -> {
                states.save(save);
                run(() -> pacer.saved(save));
            }));
        }
    }

    private void launch(Flight flight) {
        try {
            flights.execute(() -> runner.get().fly(flight));
        } catch (RejectedExecutionException allBusy) {
            putBack(flight);
        }
    }

    private void withStore(Host host, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            if (Outages.passes(e)) {
                run(() -> pacer.storeFailed(host));
            } else {
                LOG.atError().addKeyValue("host", host).setCause(e).log("Cannot keep its state");
                run(() -> pacer.storeRefused(host, RetryingWriter.describe(e)));
            }
        }
    }
}
