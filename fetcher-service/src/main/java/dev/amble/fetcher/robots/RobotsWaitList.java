package dev.amble.fetcher.robots;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Order;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The orders that wait for a robots.txt, by its URL. */
final class RobotsWaitList {
    private final Map<WebUrl, Entry> open = new HashMap<>();

    private record Entry(Instant since, List<Order> waiting) {}

    /** Returns true for the first order, whose caller must start the download. */
    synchronized boolean join(WebUrl origin, Order order, Instant now) {
        List<Order> waiting = open.computeIfAbsent(origin, key -> new Entry(now, new ArrayList<>()))
                .waiting();
        waiting.add(order);
        return waiting.size() == 1;
    }

    synchronized List<Order> end(WebUrl origin) {
        Entry entry = open.remove(origin);
        return entry == null ? List.of() : entry.waiting();
    }

    synchronized List<Order> endOlderThan(Instant time) {
        return List.copyOf(open.keySet()).stream()
                .filter(origin -> requireNonNull(open.get(origin)).since().isBefore(time))
                .flatMap(origin -> end(origin).stream())
                .toList();
    }
}
