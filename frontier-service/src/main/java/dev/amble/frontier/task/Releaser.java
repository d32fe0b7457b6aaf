package dev.amble.frontier.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.BusException;
import dev.amble.common.bus.Topic;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.service.Chore;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.service.StoreMonitor;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.plan.Plans;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Sends ready tasks to the fetchers: a few seconds of work for each host, shared fairly among runs.
 *
 * <p>A release commits only after Kafka has answered. Tasks that it did not take stay ready, and any frontier sends
 * them again; a fetcher ignores those that it already has.
 */
@Component
public final class Releaser extends Chore {
    /** Each takes a lock, and Postgres has room for 64 times its connections. */
    private static final int HOSTS_AT_ONCE = 250;

    private static final int RENDERS_FOR_EACH_PARTITION = 2;
    /** Without a lock, two frontiers could count a host's open tasks at once and both fill its window. */
    private static final String LOCK_FREE_HOSTS = """
            select host from unnest(?::text[]) host where pg_try_advisory_xact_lock(hashtext('amble.host'), hashtext(host))""";

    private static final String RELEASE = """
            with open as (
                select t.id, t.host, t.tier, t.state,
                    row_number() over (partition by t.host, t.tier, t.run_id order by t.state = 'ready', t.id) as turn
                from task t join run r on r.id = t.run_id
                where t.host = any(?::text[]) and (t.state = 'out' or t.state = 'ready' and r.status = 'running')),
            placed as (
                select *, row_number() over (partition by host, tier order by state = 'ready', turn, id) as place,
                    case tier when 'crawl' then ? when 'detail' then ? when 'file' then ? when 'replay' then ? else ? end as room
                from open),
            chosen as (
                select t.id, l.epoch from task t left join lease l on l.partition = t.partition
                where t.id = any(array(
                        -- A run with nothing out gets a place at once, so that it does not wait behind a large one.
                        select id from placed where state = 'ready' and (place <= room or turn = 1 and place <= 2 * room)))
                    and t.state = 'ready'
                    and (t.partition is null or l.expires_at > now() and t.partition <> all(?::int[]))
                -- A fetcher with a fault would only give the task back. A render may need any fetcher.
                  and not exists (
                      select from fetcher_fault f join lease own on own.owner = f.fetcher and own.expires_at > now()
                      where t.partition is null or own.partition = t.partition)
                for update of t skip locked),
            released as (
                update task t set state = 'out', release = t.release + 1, epoch = c.epoch, released_at = now()
                from chosen c where t.id = c.id
                returning t.id, t.release, t.epoch, t.run_id, t.unit_id, t.body)
            select t.*, u.seed, u.cookie_version, r.resumed_at
            from released t join unit u on u.id = t.unit_id join run r on r.id = t.run_id order by t.id
            """;

    private static final Executor AFTER_OTHER_RELEASE =
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS, Runnable::run);

    private final Set<String> due = ConcurrentHashMap.newKeySet();
    private final Db db;
    private final TransactionTemplate transaction;
    private final Bus bus;
    private final TaskMessages messages;
    private final Plans plans;
    private final StoreMonitor store;
    private final int partitions;
    private volatile int[] fullPartitions = {};

    Releaser(
            Db db,
            TransactionTemplate transaction,
            Bus bus,
            TaskMessages messages,
            Plans plans,
            StoreMonitor store,
            ServiceSettings settings) {
        super(Duration.ofMinutes(1));
        this.db = db;
        this.transaction = transaction;
        this.bus = bus;
        this.messages = messages;
        this.plans = plans;
        this.store = store;
        this.partitions = settings.partitions();
    }

    /** Marks hosts that may have room or new tasks. The periodic sweep covers all others. */
    public void consider(Collection<String> hosts) {
        if (due.addAll(hosts)) wake();
    }

    void holdBack(int[] fullPartitions) {
        this.fullPartitions = fullPartitions;
    }

    @Override
    protected void work() {
        if (store.fault().isPresent()) due.clear(); // the sweep names them again
        Set<String> busy = new HashSet<>();
        while (!due.isEmpty()) {
            List<String> hosts = due.stream().limit(HOSTS_AT_ONCE).toList();
            hosts.forEach(due::remove);
            busy.addAll(hosts);
            Optional<BusException> failure = transaction.execute(status -> {
                List<String> locked = lockFree(hosts);
                locked.forEach(busy::remove);
                return sendAll(release(locked));
            });
            if (failure.isPresent()) throw failure.get();
        }
        // The frontier that has them may not have seen their newest tasks.
        if (!busy.isEmpty()) AFTER_OTHER_RELEASE.execute(() -> consider(busy));
    }

    /**
     * Returns the first failure instead of throwing it. A rollback would also undo the release of the tasks that were sent,
     * and their sites would be asked again at every retry.
     */
    private Optional<BusException> sendAll(List<Released> tasks) {
        List<CompletableFuture<?>> sends = new ArrayList<>();
        Map<Topic, CompletableFuture<?>> refused = new EnumMap<>(Topic.class);
        for (Released task : tasks) {
            // Once a topic has refused one, each further send would block as long.
            Topic topic = task.journey().render().isPresent() ? Topic.RENDER : Topic.FETCH;
            CompletableFuture<?> sent = requireNonNullElseGet(refused.get(topic), () -> send(task));
            if (sent.isCompletedExceptionally()) refused.put(topic, sent);
            sends.add(sent);
        }
        try {
            bus.awaitAll(sends);
            return Optional.empty();
        } catch (BusException e) {
            Long[] unsent = IntStream.range(0, tasks.size())
                    .filter(n -> sends.get(n)
                            .handle((result, fault) -> fault != null)
                            .join())
                    .mapToObj(n -> tasks.get(n).ticket().task())
                    .toArray(Long[]::new);
            db.sql("update task set state = 'ready' where id = any(?::bigint[])", (Object) unsent)
                    .update();
            return Optional.of(e);
        }
    }

    private List<String> lockFree(List<String> hosts) {
        return db.rows(LOCK_FREE_HOSTS, hosts, host -> host)
                .query((row, n) -> row.getString(1))
                .list();
    }

    private List<Released> release(List<String> hosts) {
        return db.sql(
                        RELEASE,
                        hosts.toArray(String[]::new),
                        Tasks.window(Tier.CRAWL),
                        Tasks.window(Tier.DETAIL),
                        Tasks.window(Tier.FILE),
                        Tasks.REPLAY_WINDOW,
                        RENDERS_FOR_EACH_PARTITION * partitions,
                        fullPartitions)
                .query((row, n) -> released(row))
                .list();
    }

    private Released released(ResultSet row) throws SQLException {
        Plan plan = plans.of(row.getString("run_id"));
        var terms = new Terms(
                plan.run(),
                row.getLong("unit_id"),
                WebUrl.stored(row.getString("seed")),
                plan.job().pace(),
                plan.job().zone(),
                row.getLong("cookie_version"),
                plan.loopback(),
                requireNonNull(Db.instant(row, "resumed_at")));
        var ticket = new Ticket(row.getLong("id"), row.getInt("release"));
        return new Released(ticket, row.getLong("epoch"), Json.read(row.getString("body"), Journey.class), terms, plan);
    }

    private CompletableFuture<?> send(Released task) {
        Optional<Purpose.Render> render = task.journey().render();
        Optional<Fetched> rendered =
                messages.replayedRendering(task.ticket(), task.journey(), task.terms(), task.plan());
        if (rendered.isPresent()) {
            return bus.send(Topic.FETCHED, task.journey().request().url().host().name(), rendered.get());
        }
        if (render.isPresent()) {
            RenderOrder order = messages.render(task.ticket(), task.journey(), render.get(), task.terms(), task.plan());
            return bus.send(Topic.RENDER, Long.toString(task.ticket().task()), order);
        }
        return bus.send(messages.fetch(task.ticket(), task.epoch(), task.journey(), task.terms(), task.plan()));
    }

    private record Released(Ticket ticket, long epoch, Journey journey, Terms terms, Plan plan) {}
}
