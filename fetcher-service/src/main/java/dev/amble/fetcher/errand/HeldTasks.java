package dev.amble.fetcher.errand;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Order;
import dev.amble.common.message.Ticket;
import java.util.HashMap;
import java.util.Map;

/**
 * The tasks that this process is working on, so that one that comes twice is fetched once. An ended release is not
 * remembered: a frontier whose release did not commit sends the same number again, and needs another answer.
 */
final class HeldTasks {
    private final Map<Key, Ticket> held = new HashMap<>();

    private record Key(long task, long epoch) {
        static Key of(Order.Task task) {
            return new Key(task.ticket().task(), task.epoch());
        }
    }

    /** Whether the task is new work. A later release of one that is held takes over its outcome. */
    synchronized boolean take(Order.Task task) {
        Key key = Key.of(task);
        Ticket ticket = task.ticket();
        Ticket before = held.get(key);
        if (before != null && before.release() >= ticket.release()) return false;
        return held.put(key, ticket) == null;
    }

    /** Returns the ticket for its outcome. Call it before that is sent, as the next release can follow at once. */
    synchronized Ticket end(Order.Task task) {
        return requireNonNullElse(held.remove(Key.of(task)), task.ticket());
    }
}
