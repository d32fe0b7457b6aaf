package dev.amble.fetcher.lease;

import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The partitions that Kafka has assigned to this process. Written by the poll thread and read by {@link LeaseKeeper}.
 */
public final class Assignment {
    private static final long LONGEST_SILENCE = Duration.ofSeconds(10).toNanos();

    private final Time time;
    private final Map<Integer, Long> generations = new ConcurrentHashMap<>();
    private final AtomicLong nextGeneration = new AtomicLong();
    private volatile long polledAt = Time.LONG_AGO;
    private volatile boolean closed;

    public Assignment(Time time) {
        this.time = time;
    }

    public void assigned(int partition) {
        generations.put(partition, nextGeneration.incrementAndGet());
    }

    public void revoked(int partition) {
        generations.remove(partition);
    }

    /** Gives up all partitions permanently, because the process is stopping. */
    public void close() {
        closed = true;
    }

    public void polled() {
        polledAt = time.nanos();
    }

    /**
     * A number for each partition that changes when it is revoked and assigned again, since another process may have
     * consumed its tasks meanwhile. Empty while the consumer is not polling.
     */
    Map<Integer, Long> generations() {
        return !closed && time.nanos() - polledAt < LONGEST_SILENCE ? Map.copyOf(generations) : Map.of();
    }
}
