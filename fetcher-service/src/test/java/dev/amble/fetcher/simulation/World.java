package dev.amble.fetcher.simulation;

import java.time.Instant;
import java.util.PriorityQueue;
import java.util.SplittableRandom;

/** The simulation's true time and its random numbers. */
final class World {
    static final long MILLI = 1_000_000;
    static final long SECOND = 1000 * MILLI;
    static final Instant ORIGIN = Instant.parse("2030-01-01T12:00:00Z");

    final SplittableRandom random;
    long now;
    /** Whether faults are still happening. */
    boolean stormy = true;

    private final PriorityQueue<Event> events = new PriorityQueue<>();
    private long sequence;

    private record Event(long at, long sequence, Runnable action) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            return at != other.at ? Long.compare(at, other.at) : Long.compare(sequence, other.sequence);
        }
    }

    World(long seed) {
        random = new SplittableRandom(seed);
    }

    void in(long delay, Runnable action) {
        events.add(new Event(now + Math.max(0, delay), sequence++, action));
    }

    /** May be called from within an event, which is how a process stalls in the middle of a call. */
    void runFor(long time) {
        long end = now + time;
        while (!events.isEmpty() && events.peek().at() <= end) {
            Event event = events.poll();
            now = Math.max(now, event.at());
            event.action().run();
        }
        now = Math.max(now, end);
    }

    long millis(int least, int most) {
        return random.nextLong(least * MILLI, most * MILLI);
    }

    boolean fault(double chance) {
        return stormy && random.nextDouble() < chance;
    }

    Instant instant() {
        return ORIGIN.plusNanos(now);
    }
}
