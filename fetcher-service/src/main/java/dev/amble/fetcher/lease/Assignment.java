package dev.amble.fetcher.lease;

import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The partitions that Kafka has given this process. Written by the poll thread, and read by the keeper. */
public final class Assignment {
    private static final long LONGEST_SILENCE = Duration.ofSeconds(10).toNanos();

    private final Time time;
    private final Map<Integer, Long> tenures = new ConcurrentHashMap<>();
    private final AtomicLong nextTenure = new AtomicLong();
    private volatile long polledAt = Time.LONG_AGO;
    private volatile boolean closed;

    public Assignment(Time time) {
        this.time = time;
    }

    public void assigned(int partition) {
        tenures.put(partition, nextTenure.incrementAndGet());
    }

    public void revoked(int partition) {
        tenures.remove(partition);
    }

    /** For good: the process is stopping. */
    public void close() {
        closed = true;
    }

    public void polled() {
        polledAt = time.nanos();
    }

    /**
     * A number for each partition that changes when it leaves and comes back, since another process may have consumed
     * its tasks meanwhile. Empty while nothing is polling.
     */
    Map<Integer, Long> tenures() {
        return !closed && time.nanos() - polledAt < LONGEST_SILENCE ? Map.copyOf(tenures) : Map.of();
    }
}
