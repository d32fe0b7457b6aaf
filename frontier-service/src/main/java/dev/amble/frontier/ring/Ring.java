package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Found;
import dev.amble.frontier.capture.RecordBodies;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.plan.Plans;
import dev.amble.frontier.task.Releaser;
import dev.amble.frontier.unit.Unit;
import java.time.Clock;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The frontier's main loop. Each call is one transaction: it locks units, gives outcomes to their policies, turns
 * backlog links into tasks, and ends the units that are done. Every call is idempotent.
 */
@Component
public final class Ring {
    private static final int UNITS_AT_ONCE = 200;

    private final TransactionTemplate transaction;
    private final RingTables tables;
    private final Plans plans;
    private final List<Policy.Factory> policies;
    private final Releaser releaser;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    /** Published after a commit that may have saved items, or ended units. */
    public record Moved(boolean unitsEnded) {}

    Ring(
            TransactionTemplate transaction,
            RingTables tables,
            Plans plans,
            List<Policy.Factory> policies,
            Releaser releaser,
            ApplicationEventPublisher events,
            Clock clock) {
        this.transaction = transaction;
        this.tables = tables;
        this.plans = plans;
        this.policies = policies;
        this.releaser = releaser;
        this.events = events;
        this.clock = clock;
    }

    public void apply(List<Found> messages) {
        inTransaction(
                tables.records().store(messages),
                () -> tables.units()
                        .lock(messages.stream().map(Found::unit).distinct().toList()),
                (units, writes) -> new OutcomeBatch(tables, writes).apply(messages, units));
    }

    /** Starts some of the units whose time has come, and says whether there may be more. */
    boolean startDue() {
        int started = inTransaction(
                () -> tables.units().lockDue(clock.instant(), UNITS_AT_ONCE),
                (units, writes) -> units.forEach(locked -> {
                    if (locked.unit().startedBefore()) {
                        new UnitReopening(tables, writes, locked).reopen(true);
                    } else {
                        locked.unit().open();
                        locked.policy().begin();
                    }
                }));
        return started == UNITS_AT_ONCE;
    }

    /** Restarts a run's halted tasks and, if asked, its skipped URLs. Joins the caller's transaction. */
    public void reopen(String run, boolean withSkipped) {
        List<Long> ids =
                withSkipped ? tables.units().retriedAtOnce(run) : tables.units().unfinished(run);
        for (int from = 0; from < ids.size(); from += UNITS_AT_ONCE) {
            List<Long> some = ids.subList(from, Math.min(ids.size(), from + UNITS_AT_ONCE));
            inTransaction(
                    () -> tables.units().lock(some),
                    (units, writes) ->
                            units.forEach(locked -> new UnitReopening(tables, writes, locked).reopen(withSkipped)));
        }
        if (withSkipped) tables.units().queueForRetry(run, plans.of(run).job().cooldown() != null, clock.instant());
    }

    private int inTransaction(Supplier<List<Unit>> lock, BiConsumer<List<LockedUnit>, PendingWrites> work) {
        return inTransaction(tables.records().store(List.of()), lock, work);
    }

    /** Returns how many units it locked. */
    private int inTransaction(
            RecordBodies.Batch records, Supplier<List<Unit>> lock, BiConsumer<List<LockedUnit>, PendingWrites> work) {
        var writes = new PendingWrites(clock.instant(), records);
        List<Unit> rows = requireNonNull(transaction.execute(status -> {
            List<Unit> locked = lock.get();
            if (locked.isEmpty()) return locked;
            List<LockedUnit> units =
                    locked.stream().map(unit -> withPolicy(unit, writes)).toList();
            work.accept(units, writes);
            List<LockedUnit> open = units.stream().filter(LockedUnit::open).toList();
            new LinkAdmitter(tables, writes).fill(open);
            writes.flush(tables, LockedUnit.byId(units));
            open.forEach(unit -> new UnitCompletion(tables, unit).endIfIdle());
            open.forEach(unit -> unit.unit().keep(unit.policy().state()));
            tables.units().write(locked, clock.instant());
            return locked;
        }));
        if (!rows.isEmpty()) {
            writes.placed().forEach(task -> writes.hostsWithRoom().add(task.host()));
            releaser.consider(writes.hostsWithRoom());
            events.publishEvent(new Moved(rows.stream().anyMatch(unit -> unit.state() == Unit.State.DONE)));
        }
        return rows.size();
    }

    private LockedUnit withPolicy(Unit unit, PendingWrites writes) {
        Plan plan = plans.of(unit.run());
        var turn = new Turn(plan, unit, writes, tables);
        Policy.Factory kind = policies.stream()
                .filter(policy -> policy.serves(plan))
                .findFirst()
                .orElseThrow();
        return new LockedUnit(turn, kind.open(turn));
    }
}
