package dev.amble.fetcher.errand;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.message.Order;
import dev.amble.common.message.Ticket;
import java.util.HashMap;
import java.util.Map;

/** The tasks that this process is working on, so that one that comes twice is fetched once. */
final class HeldTasks {
    private final Map<Key, Ticket> held = new HashMap<>();
    private final Cache<Key, Ticket> ended =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    private record Key(long task, long epoch) {
        static Key of(Order.Task task) {
            return new Key(task.ticket().task(), task.epoch());
        }
    }

    /** Whether the task is new work. A later release of one that is held takes over its outcome. */
    synchronized boolean take(Order.Task task) {
        Key key = Key.of(task);
        Ticket ticket = task.ticket();
        Ticket before = held.containsKey(key) ? held.get(key) : ended.getIfPresent(key);
        if (before != null && before.release() >= ticket.release()) return false;
        return held.put(key, ticket) == null;
    }

    /** Returns the ticket for its outcome. Call it before that is sent, as the next release can follow at once. */
    synchronized Ticket end(Order.Task task) {
        Key key = Key.of(task);
        Ticket ticket = requireNonNullElse(held.remove(key), task.ticket());
        ended.put(key, ticket);
        return ticket;
    }
}
