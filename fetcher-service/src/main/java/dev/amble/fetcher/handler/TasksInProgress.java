package dev.amble.fetcher.handler;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Order;
import dev.amble.common.message.Ticket;
import java.util.HashMap;
import java.util.Map;

/**
 * The tasks that this process is working on, so that one delivered twice is fetched once. Finished tasks are forgotten:
 * a frontier whose transaction rolled back sends the same release number again, and needs another outcome.
 */
final class TasksInProgress {
    private final Map<Key, Ticket> held = new HashMap<>();

    private record Key(long task, long epoch) {
        static Key of(Order.Task task) {
            return new Key(task.ticket().task(), task.epoch());
        }
    }

    /** Whether the task is new. If it is already in progress, its outcome will carry the later release number. */
    synchronized boolean take(Order.Task task) {
        Key key = Key.of(task);
        Ticket ticket = task.ticket();
        Ticket before = held.get(key);
        if (before != null && before.release() >= ticket.release()) return false;
        return held.put(key, ticket) == null;
    }

    /**
     * Removes the task and returns the ticket for its outcome. Call it before sending, as the next release can follow
     * at once.
     */
    synchronized Ticket end(Order.Task task) {
        return requireNonNullElse(held.remove(Key.of(task)), task.ticket());
    }
}
