package dev.amble.fetcher.lane;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The orders that wait for one host. Within a tier, runs take turns. */
final class OrderQueue {
    private static final int RUNS_REMEMBERED = 256;

    private final List<Waiting> waiting = new ArrayList<>();
    /**
     * Least recently served first. Entries outlast their orders, which are deferred between turns under long intervals.
     */
    private final Set<Turn> served = new LinkedHashSet<>();

    record Waiting(Order order, long since) {
        Tier tier() {
            return order.request().tier();
        }

        private Turn turn() {
            return new Turn(order.terms().run(), tier());
        }
    }

    private record Turn(String run, Tier tier) {}

    void add(Waiting order) {
        waiting.add(order);
    }

    void addFirst(Waiting order) {
        waiting.add(0, order);
    }

    int size() {
        return waiting.size();
    }

    void forEach(Consumer<Waiting> action) {
        waiting.forEach(action);
    }

    void removeIf(Predicate<Waiting> leaves) {
        waiting.removeIf(leaves);
    }

    Stream<Order> orders() {
        return waiting.stream().map(Waiting::order);
    }

    boolean has(Tier tier) {
        for (Waiting order : waiting) {
            if (order.tier() == tier) return true;
        }
        return false;
    }

    Waiting take(Tier tier) {
        Map<Turn, Waiting> firsts = new LinkedHashMap<>();
        for (Waiting order : waiting) {
            if (order.tier() != tier) continue;
            if (order.order() instanceof Order.Robots) return take(order); // other work is waiting for it
            firsts.putIfAbsent(order.turn(), order);
        }
        if (!served.containsAll(firsts.keySet())) firsts.keySet().removeAll(served);
        Waiting next = served.stream()
                .map(firsts::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> firsts.values().iterator().next());
        return take(next);
    }

    private Waiting take(Waiting order) {
        waiting.remove(order);
        served.remove(order.turn());
        served.add(order.turn());
        if (served.size() > RUNS_REMEMBERED) served.remove(served.iterator().next());
        return order;
    }
}
