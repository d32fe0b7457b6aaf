package dev.amble.fetcher.simulation;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.limit.Deferrals;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Releases tasks to live leases, and again 2 s after the epoch changes. Its time-out is applied only where the
 * history lost a message, so that it cannot hide a task that a fetcher dropped.
 */
final class Frontier {
    private static final long SETTLING = 2 * World.SECOND;
    private static final long TIME_OUT = 8 * World.SECOND;

    private final World world;
    private final Database database;
    private final Consumer<Order.Task> kafka;
    private final Map<Long, Open> open = new LinkedHashMap<>();

    private static final class Open {
        Site site;
        Tier tier;
        Terms terms;
        int partition;
        int release;
        long epoch;
        boolean out;
        long notBefore;
    }

    Frontier(World world, Database database, Consumer<Order.Task> kafka) {
        this.world = world;
        this.database = database;
        this.kafka = kafka;
    }

    void add(Site site, Tier tier, Terms terms, long notBefore) {
        var task = new Open();
        task.site = site;
        task.tier = tier;
        task.terms = terms;
        task.partition = site.url.host().partition(History.PARTITIONS);
        task.notBefore = notBefore;
        open.put((long) open.size(), task);
    }

    void release() {
        open.forEach((id, task) -> {
            Database.Row lease = database.live(task.partition);
            if (lease == null) return;
            boolean orphaned = lease.epoch() != task.epoch && world.now >= lease.acquiredAt() + SETTLING;
            if (task.out ? !orphaned : world.now < task.notBefore) return;
            task.out = true;
            task.epoch = lease.epoch();
            kafka.accept(Orders.task(new Ticket(id, ++task.release), task.epoch, task.site.url, task.tier, task.terms));
        });
    }

    void succeeded(Ticket ticket) {
        open.remove(ticket.task());
    }

    void cameBack(Ticket ticket, Outcome why) {
        Open task = open.get(ticket.task());
        if (task == null || task.release != ticket.release()) return;
        task.out = false;
        if (why instanceof Outcome.Deferred deferred) {
            task.notBefore =
                    Duration.between(World.ORIGIN, deferred.notBefore()).toNanos();
            boolean tomorrow = task.notBefore >= Duration.ofHours(12).toNanos();
            if (tomorrow && task.terms.pace().dailyCap() != null) open.remove(ticket.task());
        } else {
            // The host is paused, and its user resumes the run.
            task.terms = Orders.terms(task.terms.run(), task.site.url, task.terms.pace(), world.instant());
        }
    }

    void lost(Ticket ticket) {
        world.in(TIME_OUT, () -> cameBack(ticket, Deferrals.handedOver(world.instant())));
    }

    int open() {
        return open.size();
    }
}
