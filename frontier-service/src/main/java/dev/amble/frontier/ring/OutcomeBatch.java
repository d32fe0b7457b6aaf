package dev.amble.frontier.ring;

import dev.amble.common.message.Attempt;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Ticket;
import dev.amble.frontier.task.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Matches a batch of messages from {@code amble.found} to the open tasks that they answer, and drops repeats. */
record OutcomeBatch(RingTables tables, PendingWrites writes) {
    void apply(List<Found> messages, List<LockedUnit> units) {
        Map<Long, LockedUnit> byId = LockedUnit.byId(units);
        Map<Long, Task> tasks = tables.tasks()
                .lock(messages.stream()
                        .flatMap(found -> ticketOf(found).stream())
                        .map(Ticket::task)
                        .toList());
        var requests = new ReportedRequests();
        for (Found found : messages) {
            LockedUnit locked = byId.get(found.unit());
            if (locked == null) continue;
            Task task = ticketOf(found)
                    .map(ticket -> tasks.get(ticket.task()))
                    .filter(open -> open.unit() == found.unit())
                    .orElse(null);
            boolean revealing = task != null && task.journey().purpose().revealing();
            attemptOf(found).ifPresent(attempt -> requests.add(locked, attempt, revealing));
            if (task == null || !locked.open()) continue;
            if (!(found instanceof Found.Ended ended)) {
                task.journey().render().ifPresent(render -> locked.policy().glimpsed(render, found));
                if (found instanceof Found.Clicked clicked) {
                    tasks.put(
                            task.id(),
                            tables.tasks().update(task, task.journey().afterClick(clicked.shown())));
                }
            } else if (counts(ended, task)) {
                tasks.remove(task.id()); // a repeat in this same batch then finds nothing
                requests.addRendering(locked.plan(), task.journey(), ended, writes.now());
                new TaskOutcome(tables, writes, locked, task).apply(ended);
            }
        }
        requests.write(tables);
        tables.copies().keep(writes.copies());
        writes.saveItems(tables.items(), byId);
    }

    /** Any fetch that succeeded wins, unless the task has since gone on to the browser. All else must be current. */
    private static boolean counts(Found.Ended ended, Task task) {
        return task.awaits(ended.ticket())
                || (ended.outcome() instanceof Outcome.Read read
                        && !(read.finding() instanceof Finding.SignedOut)
                        && task.journey().beforeSnapshot().isEmpty());
    }

    private static Optional<Ticket> ticketOf(Found found) {
        if (found instanceof Found.Ended ended) return Optional.of(ended.ticket());
        if (found instanceof Found.Sighted sighted) return Optional.of(sighted.ticket());
        return found instanceof Found.Clicked clicked ? Optional.of(clicked.ticket()) : Optional.empty();
    }

    private static Optional<Attempt> attemptOf(Found found) {
        if (found instanceof Found.Ended ended) return Optional.ofNullable(ended.attempt());
        return found instanceof Found.Attempted attempted ? Optional.of(attempted.attempt()) : Optional.empty();
    }
}
