package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Found;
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
 * Moves units on. Each call is one transaction, which locks the units, lets their policies answer what has happened,
 * admits what then fits from the backlog, and decides which units are done. Doing any of it twice changes nothing.
 */
@Component
public final class Ring {
    private static final int UNITS_AT_ONCE = 200;

    private final TransactionTemplate transaction;
    private final Books books;
    private final Plans plans;
    private final List<Policy.Factory> policies;
    private final Releaser releaser;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    /** Published after a commit that may have saved items, or ended units. */
    public record Moved(boolean unitsEnded) {}

    Ring(
            TransactionTemplate transaction,
            Books books,
            Plans plans,
            List<Policy.Factory> policies,
            Releaser releaser,
            ApplicationEventPublisher events,
            Clock clock) {
        this.transaction = transaction;
        this.books = books;
        this.plans = plans;
        this.policies = policies;
        this.releaser = releaser;
        this.events = events;
        this.clock = clock;
    }

    public void apply(List<Found> messages) {
        round(
                () -> books.units()
                        .lock(messages.stream().map(Found::unit).distinct().toList()),
                (seats, changes) -> new Outcomes(books, changes).apply(messages, seats));
    }

    /** Starts some of the units whose time has come, and says whether there may be more. */
    boolean startDue() {
        int started = round(
                () -> books.units().lockDue(clock.instant(), UNITS_AT_ONCE),
                (seats, changes) -> seats.forEach(seat -> {
                    seat.unit().open();
                    seat.policy().begin();
                }));
        return started == UNITS_AT_ONCE;
    }

    /** Takes up a run's halted tasks again and, if asked, what it skipped. Joins the caller's transaction. */
    public void reopen(String run, boolean withSkipped) {
        List<Long> ids =
                withSkipped ? books.units().resumable(run) : books.units().unfinished(run);
        for (int from = 0; from < ids.size(); from += UNITS_AT_ONCE) {
            List<Long> some = ids.subList(from, Math.min(ids.size(), from + UNITS_AT_ONCE));
            round(
                    () -> books.units().lock(some),
                    (seats, changes) -> seats.forEach(seat -> new Reopening(books, changes, seat).reopen(withSkipped)));
        }
    }

    private int round(Supplier<List<Unit>> lock, BiConsumer<List<Seat>, Changes> happenings) {
        var changes = new Changes(clock.instant());
        List<Unit> units = requireNonNull(transaction.execute(status -> {
            List<Unit> locked = lock.get();
            if (locked.isEmpty()) return locked;
            List<Seat> seats = locked.stream().map(unit -> seat(unit, changes)).toList();
            happenings.accept(seats, changes);
            List<Seat> open = seats.stream().filter(Seat::open).toList();
            new Admissions(books, changes).fill(open);
            books.skips().write(changes.skips());
            books.leftOut().write(changes.leftOut());
            books.tasks().delete(changes.ended());
            books.tasks().write(changes.placed());
            open.forEach(seat -> new Ending(books, seat).endIfIdle());
            open.forEach(seat -> seat.unit().keep(seat.policy().state()));
            books.units().write(locked, clock.instant());
            return locked;
        }));
        if (!units.isEmpty()) {
            changes.placed().forEach(task -> changes.hostsWithRoom().add(task.host()));
            releaser.consider(changes.hostsWithRoom());
            events.publishEvent(new Moved(units.stream().anyMatch(unit -> unit.state() == Unit.State.DONE)));
        }
        return units.size();
    }

    private Seat seat(Unit unit, Changes changes) {
        Plan plan = plans.of(unit.run());
        var turn = new Turn(plan, unit, changes, books);
        return new Seat(
                turn,
                policies.stream()
                        .filter(policy -> policy.serves(plan))
                        .findFirst()
                        .orElseThrow()
                        .open(turn));
    }
}
