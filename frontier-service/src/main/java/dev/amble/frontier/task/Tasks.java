package dev.amble.frontier.task;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.plan.Plans;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The table of open tasks. Callers hold the lock of the task's unit. */
@Component
public final class Tasks {
    /** The host name under which renders are counted, so that all of them share one window. */
    private static final String BROWSER = "";

    /** A replay waits for no site, so its tasks have a tier of their own, with room to keep the ring busy. */
    static final int REPLAY_WINDOW = 500;

    private final Db db;
    private final Plans plans;
    private final int partitions;

    Tasks(Db db, Plans plans, ServiceSettings settings) {
        this.db = db;
        this.plans = plans;
        this.partitions = settings.partitions();
    }

    /** A task to be written. Without an {@code id} it is a new one. */
    public record Placed(
            @Nullable Long id,
            String run,
            long unit,
            Journey journey,
            Task.State state,
            @Nullable Instant notBefore,
            @Nullable String waitsFor) {

        public static Placed after(@Nullable Wait wait, @Nullable Long id, String run, long unit, Journey journey) {
            return wait == null
                    ? new Placed(id, run, unit, journey, Task.State.READY, null, null)
                    : new Placed(id, run, unit, journey, Task.State.TIMED, wait.until(), wait.what());
        }

        public String host() {
            return hostOf(journey);
        }
    }

    /** Waits for a release that has sent one of these and is yet to commit. */
    public Map<Long, Task> lock(Collection<Long> ids) {
        return db
                .rows(
                        "select id, unit_id, state, release, body from task where id = any(?::bigint[]) for update",
                        ids,
                        id -> id)
                .query((row, n) -> new Task(
                        row.getLong("id"),
                        row.getLong("unit_id"),
                        Task.State.valueOf(row.getString("state").toUpperCase(Locale.ROOT)),
                        row.getInt("release"),
                        Json.read(row.getString("body"), Journey.class)))
                .list()
                .stream()
                .collect(Collectors.toMap(Task::id, task -> task, (first, second) -> first, HashMap::new));
    }

    public void write(List<Placed> tasks) {
        if (tasks.isEmpty()) return;
        db.rows(
                        """
                with placed as (
                    select * from unnest(?::bigint[], ?::text[], ?::bigint[], ?::text[], ?::int[], ?::text[], ?::text[], ?::timestamptz[], ?::text[], ?::text[])
                        as p(id, run_id, unit_id, host, partition, tier, state, not_before, waits_for, body)),
                moved as (
                    update task t set host = p.host, partition = p.partition, tier = p.tier, state = p.state,
                        not_before = p.not_before, waits_for = p.waits_for, body = p.body, timeouts = 0
                    from placed p where t.id = p.id and t.id = any(array(select id from placed where id is not null)))
                insert into task (run_id, unit_id, host, partition, tier, state, not_before, waits_for, body)
                select run_id, unit_id, host, partition, tier, state, not_before, waits_for, body from placed where id is null
                """,
                        tasks,
                        Placed::id,
                        Placed::run,
                        Placed::unit,
                        Placed::host,
                        task -> task.host().equals(BROWSER) ? null : new Host(task.host()).partition(partitions),
                        this::tierOf,
                        Placed::state,
                        Placed::notBefore,
                        Placed::waitsFor,
                        task -> Json.write(task.journey()))
                .update();
    }

    /** Stores a task's progress without changing its state. */
    @Internal
    public Task update(Task task, Journey journey) {
        db.sql("update task set body = ? where id = ?", Json.write(journey), task.id())
                .update();
        return new Task(task.id(), task.unit(), task.state(), task.release(), journey);
    }

    public void delete(Collection<Long> ids) {
        if (ids.isEmpty()) return;
        db.rows("delete from task where id = any(?::bigint[])", ids, id -> id).update();
    }

    public void unhalt(long unit) {
        db.sql("update task set state = 'ready', waits_for = null where unit_id = ? and state = 'halted'", unit)
                .update();
    }

    /** How many tasks of a host's tier may be with the fetcher: four in flight, and two seconds of work queued. */
    public static int window(Tier tier) {
        return 4 + (int) Duration.ofSeconds(2).dividedBy(tier.interval());
    }

    @Internal
    public static int window(Plan plan, Tier tier) {
        return plan.replays().isPresent() ? REPLAY_WINDOW : window(tier);
    }

    private Object tierOf(Placed task) {
        if (task.host().equals(BROWSER)) return "render";
        return plans.of(task.run()).replays().isPresent()
                ? "replay"
                : task.journey().request().tier();
    }

    public String whyHalted(long unit) {
        return db.sql("select min(waits_for) from task where unit_id = ? and state = 'halted'", unit)
                .query(String.class)
                .single();
    }

    public static String hostOf(Journey journey) {
        return journey.render().isPresent()
                ? BROWSER
                : journey.request().url().host().name();
    }
}
