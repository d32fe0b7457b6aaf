package dev.amble.fetcher.simulation;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.lease.Lease;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One random scenario: two hosts and their runs, while replicas join, leave, die and freeze, and messages are lost. */
final class History {
    static final int PARTITIONS = 2;
    private static final List<WebUrl> URLS = List.of(WebUrl.of("http://a.test/"), WebUrl.of("http://c.test/"));
    private static final long STORM = 20 * World.SECOND;
    private static final long HORIZON = 3600 * World.SECOND;

    final Database database;
    final UnaryOperator<Lease> asThePacerSeesIt;

    private final World world;
    private final Frontier frontier;
    private final Map<WebUrl, Site> sites = new LinkedHashMap<>();
    private final List<Replica> group = new ArrayList<>();
    private final Replica[] owners = new Replica[PARTITIONS];

    History(long seed, UnaryOperator<Lease> asThePacerSeesIt) {
        this.asThePacerSeesIt = asThePacerSeesIt;
        world = new World(seed);
        database = new Database(world);
        frontier = new Frontier(world, database, this::send);
    }

    /** Returns what went wrong. */
    List<String> play() {
        URLS.forEach(this::addWork);
        join();
        for (int faults = world.random.nextInt(2, 7); faults > 0; faults--) {
            world.in(world.random.nextLong(STORM), this::upheaval);
        }
        world.in(STORM, () -> world.stormy = false);
        world.in(0, this::releaseTasks);
        while (frontier.open() > 0 && world.now < HORIZON) {
            world.runFor(World.SECOND);
        }
        List<String> breaches = new ArrayList<>();
        sites.values().forEach(site -> breaches.addAll(site.breaches));
        if (frontier.open() > 0) breaches.add("lost: " + frontier.open() + " tasks");
        return breaches;
    }

    Site site(Order order) {
        return sites.get(order.request().url());
    }

    /** {@code trouble} is null for a success. */
    void report(Order.Task task, Outcome trouble) {
        Ticket ticket = task.ticket();
        deliver(ticket, trouble == null ? () -> frontier.succeeded(ticket) : () -> frontier.cameBack(ticket, trouble));
    }

    /** A closure binds every later owner once it is stored under a live lease, give or take the clocks' difference. */
    void save(Effect.Save save) {
        database.save(save);
        Instant until = save.state().standing().closedUntil();
        Database.Row lease = database.live(save.host().partition(PARTITIONS));
        if (until == null || lease == null || lease.epoch() != save.epoch()) return;
        sites.values().stream()
                .filter(site -> site.url.host().equals(save.host()))
                .forEach(site ->
                        site.closedUntil(Duration.between(World.ORIGIN, until).toNanos() - World.SECOND / 2));
    }

    private void addWork(WebUrl url) {
        int kind = world.random.nextInt(20);
        var site = new Site(world, url, Duration.ofSeconds(kind == 0 ? 12 : kind == 1 ? 3 : 0));
        sites.put(url, site);
        var gentle = new Pace(2, Duration.ZERO, 0.2, null, null, List.of());
        switch (kind) {
            case 0 -> addRun(site, Pace.DEFAULT, 3);
            case 2 -> addRun(site, Orders.pace(1, Duration.ofSeconds(40), null, null), 2);
            case 3, 4 -> addRun(site, Orders.pace(1, Duration.ZERO, new Pace.Batch(3, Duration.ofSeconds(8)), null), 7);
            case 5, 6, 7 -> addRun(site, Orders.pace(1, Duration.ZERO, null, 5), 8);
            case 8, 9, 10 -> {
                addRun(site, gentle, 4);
                addRun(site, Orders.pace(0.5, Duration.ZERO, null, null), 4);
            }
            default -> addRun(site, Orders.EXACT, 8);
        }
    }

    private void addRun(Site site, Pace pace, int tasks) {
        Terms terms = Orders.terms("run " + frontier.open(), site.url, pace, World.ORIGIN);
        for (int i = 0; i < tasks; i++) {
            Tier tier = Tier.values()[world.random.nextInt(5) % 3];
            frontier.add(site, tier, terms, world.random.nextLong(STORM / 2));
        }
    }

    private void releaseTasks() {
        frontier.release();
        world.in(world.millis(100, 700), this::releaseTasks);
    }

    private void upheaval() {
        Replica replica = group.get(world.random.nextInt(group.size()));
        switch (world.random.nextInt(5)) {
            case 0 -> {
                replica.dead = true;
                replace(replica, world.millis(0, 10_000));
            }
            case 1 -> {
                replica.in(0, replica.assignment::close);
                replace(replica, world.millis(0, 500));
            }
            case 2 -> {
                replica.freeze(world.millis(500, 16_000));
                world.in(world.millis(1000, 10_000), this::join);
            }
            default -> join();
        }
    }

    private void replace(Replica replica, long delay) {
        world.in(delay, () -> {
            group.remove(replica);
            join();
        });
    }

    /** Kafka moves partitions without waiting for their old owner to hear of it. */
    private void join() {
        group.add(new Replica(this, world));
        for (int i = 0; i < PARTITIONS; i++) {
            int partition = i;
            Replica old = owners[partition];
            Replica next = group.get(world.random.nextInt(group.size()));
            if (next == old) continue;
            owners[partition] = next;
            if (old != null) {
                old.in(world.millis(0, 2000), () -> {
                    if (owners[partition] != old) old.assignment.revoked(partition);
                });
            }
            next.in(0, () -> {
                if (owners[partition] == next) next.assignment.assigned(partition);
            });
        }
    }

    private void send(Order.Task task) {
        deliver(task.ticket(), () -> {
            Replica owner = owners[task.request().url().host().partition(PARTITIONS)];
            if (owner.dead) frontier.lost(task.ticket());
            owner.in(0, () -> owner.offer(task, site(task)));
        });
    }

    private void deliver(Ticket ticket, Runnable arrival) {
        if (world.fault(0.03)) {
            frontier.lost(ticket);
            return;
        }
        world.in(world.fault(0.03) ? world.millis(500, 6000) : world.millis(1, 30), arrival);
        if (world.fault(0.03)) world.in(world.millis(1, 6000), arrival);
    }
}
