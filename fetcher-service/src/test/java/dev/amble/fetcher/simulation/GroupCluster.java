package dev.amble.fetcher.simulation;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.group.BudgetDemand;
import dev.amble.fetcher.group.HostGroups;
import dev.amble.fetcher.lane.Clearance;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.lane.Pacer;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.time.Time;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Real pacers on a virtual clock, with a map for {@code group_demand}, and hosts that always have another request. */
final class GroupCluster implements Time {
    private static final int PARTITIONS = 12;
    private static final Pace QUICK = Orders.pace(0.5, Duration.ZERO, null, null);

    final World world;
    final List<Start> starts = new ArrayList<>();
    final List<Outcome> givenBack = new ArrayList<>();
    final List<Fetcher> fetchers = new ArrayList<>();
    int longestConnectMillis = 10;
    int mostAtGate;
    int rowsWritten;
    int reads;
    boolean databaseAway;

    private final Map<Host, InetAddress> addresses = new HashMap<>();
    private final Map<Host, Long> busyUntil = new HashMap<>();
    private int atGate;

    record Start(long at, Host host) {}

    GroupCluster(long seed, int size, double budget) {
        world = new World(seed);
        for (int n = 0; n < size; n++) {
            fetchers.add(new Fetcher(budget));
        }
        for (int partition = 0; partition < PARTITIONS; partition++) {
            fetchers.get(partition % size).pacer.hold(new Lease(partition, 1, Time.LONG_AGO, Long.MAX_VALUE));
        }
    }

    /** A host at 192.0.2.{@code address} that has work from one second until another. */
    Host host(String name, int address, Tier tier, int from, int until) {
        WebUrl url = WebUrl.of("http://" + name + "/");
        try {
            addresses.put(url.host(), InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, (byte) address}));
        } catch (UnknownHostException e) {
            throw new AssertionError(e);
        }
        busyUntil.put(url.host(), until * World.SECOND);
        Order order = Orders.task(new Ticket(1, 1), 1, url, tier, Orders.terms("run", url, QUICK, World.ORIGIN));
        world.in(from * World.SECOND, () -> List.of(order, order).forEach(this::offer));
        return url.host();
    }

    void offer(Order order) {
        Fetcher owner = fetchers.get(order.request().url().host().partition(PARTITIONS) % fetchers.size());
        owner.in(0, () -> owner.pacer.offer(order));
    }

    void run(int seconds) {
        world.runFor(seconds * World.SECOND);
    }

    /** When these hosts were asked. */
    List<Long> times(Collection<Host> hosts) {
        return starts.stream()
                .filter(start -> hosts.contains(start.host()))
                .map(Start::at)
                .toList();
    }

    @Override
    public long nanos() {
        return world.now;
    }

    @Override
    public Instant now() {
        return world.instant();
    }

    final class Fetcher {
        final HostGroups groups;
        Map<String, BudgetDemand> published = Map.of();

        private final Deque<Effect> effects = new ArrayDeque<>();
        private final Pacer pacer;
        private long timerAt = Long.MAX_VALUE;

        Fetcher(double budget) {
            groups = new HostGroups(budget);
            pacer = new Pacer(PARTITIONS, GroupCluster.this, Orders.NOBODY, () -> 0, effects::add, groups);
            in(world.millis(0, 250), this::exchange);
        }

        private void exchange() {
            in(world.millis(250, 270), this::exchange);
            if (databaseAway) return;
            Map<String, BudgetDemand> own = groups.demands(nanos());
            rowsWritten += (int) own.entrySet().stream()
                    .filter(row -> !published.entrySet().contains(row))
                    .count();
            published = own;
            if (own.isEmpty() || groups.alone()) return;
            reads++;
            Map<String, Double> others = new HashMap<>();
            for (Fetcher other : fetchers) {
                if (other == this) continue;
                other.published.forEach((name, row) -> others.merge(name, row.perSecond(), Double::sum));
            }
            in(world.millis(1, 20), () -> groups.hear(own, others, nanos()));
        }

        private void in(long delay, Runnable action) {
            world.in(delay, () -> {
                action.run();
                while (!effects.isEmpty()) carryOut(effects.poll());
                long wakeAt = pacer.wakeAt();
                if (wakeAt >= timerAt) return;
                timerAt = wakeAt;
                in(wakeAt - nanos(), () -> {
                    if (timerAt == wakeAt) timerAt = Long.MAX_VALUE;
                    pacer.tick();
                });
            });
        }

        private void carryOut(Effect effect) {
            if (effect instanceof Effect.Load load) pacer.loaded(load, HostState.FRESH);
            if (effect instanceof Effect.Save save) pacer.saved(save);
            if (effect instanceof Effect.Launch launch) connect(launch.flight());
            if (effect instanceof Effect.TurnAway away) {
                givenBack.add(away.why());
                world.in(World.SECOND, () -> offer(away.order()));
            }
        }

        private void connect(Flight flight) {
            if (!pacer.locate(
                    flight, addresses.get(flight.order().request().url().host()))) {
                pacer.putBack(flight);
                return;
            }
            mostAtGate = Math.max(mostAtGate, ++atGate);
            in(world.millis(0, longestConnectMillis), () -> write(flight));
        }

        private void write(Flight flight) {
            Clearance clearance = pacer.clearance(flight);
            if (clearance instanceof Clearance.Wait wait) {
                in(wait.nanos(), () -> write(flight));
                return;
            }
            atGate--;
            if (clearance instanceof Clearance.Refused) {
                pacer.putBack(flight);
                return;
            }
            Host host = flight.order().request().url().host();
            starts.add(new Start(nanos(), host));
            pacer.started(flight);
            in(World.MILLI, () -> pacer.land(flight));
            if (flight.order() instanceof Order.Task && nanos() < busyUntil.get(host)) offer(flight.order());
        }
    }
}
