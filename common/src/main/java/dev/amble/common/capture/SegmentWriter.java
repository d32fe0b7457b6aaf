package dev.amble.common.capture;

import dev.amble.common.Internal;
import dev.amble.common.service.Gathering;
import dev.amble.common.store.Locator;
import dev.amble.common.store.SegmentStore;
import dev.amble.common.store.StoreException;
import io.micrometer.core.instrument.Metrics;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Writes the entries of many threads in groups. What arrives during one group's write forms the next, so a lone entry
 * waits for no timer. Callers block while too many bytes are not yet durable.
 */
@Internal
public final class SegmentWriter implements AutoCloseable {
    private static final int MOST_QUEUED_BYTES = 24 << 20;
    private static final int UPLOADS_AT_ONCE = 4;

    /** A PUT costs far more than a sync, so groups on S3 grow at this many times lower a rate. */
    private static final int COST_OF_AN_UPLOAD = 4;

    /** An idle segment is sealed, so that a deletion need not wait for it. */
    private static final Duration LONGEST_IDLE = Duration.ofSeconds(5);

    private final SegmentLog log;
    private final boolean appends;
    private final Executor writing;
    private final Semaphore writers;
    private final Semaphore room = new Semaphore(MOST_QUEUED_BYTES, true);
    private final BlockingQueue<Queued> queue = new LinkedBlockingQueue<>();
    private final Thread gatherer;

    private record Queued(List<SegmentEntry> entries, int weight, CompletableFuture<List<Locator>> durable) {}

    public SegmentWriter(SegmentStore store, Clock clock) {
        var threads = new CustomizableThreadFactory("segments-");
        threads.setDaemon(true);
        log = new SegmentLog(store, clock);
        appends = store.appends();
        writing = appends ? Runnable::run : Executors.newCachedThreadPool(threads);
        writers = new Semaphore(appends ? 1 : UPLOADS_AT_ONCE);
        gatherer = threads.newThread(this::gather);
        gatherer.start();
    }

    /** Gives the place of the entry's head once it is durable, or fails with a {@link StoreException}. */
    public CompletableFuture<Locator> append(SegmentEntry entry) {
        return enqueue(List.of(entry), entry.weight()).thenApply(heads -> heads.get(0));
    }

    /** Writes the entries in as few groups as they fit in, and returns their heads' places once all are durable. */
    public List<Locator> appendAll(List<SegmentEntry> entries) {
        List<Locator> heads = new ArrayList<>();
        while (heads.size() < entries.size()) {
            int end = heads.size();
            int weight = 0;
            while (end < entries.size() && weight < SegmentLog.LARGEST_GROUP) {
                weight += entries.get(end++).weight();
            }
            try {
                heads.addAll(enqueue(entries.subList(heads.size(), end), weight).join());
            } catch (CompletionException e) {
                throw e.getCause() instanceof StoreException fault ? fault : e;
            }
        }
        return heads;
    }

    /** Waits briefly for what is queued, and seals the segment. */
    @Override
    public void close() throws InterruptedException {
        boolean drained = room.tryAcquire(MOST_QUEUED_BYTES, 3, TimeUnit.SECONDS);
        if (drained) {
            log.close();
            room.release(MOST_QUEUED_BYTES);
        }
        gatherer.interrupt();
    }

    private CompletableFuture<List<Locator>> enqueue(List<SegmentEntry> entries, int weight) {
        var queued = new Queued(entries, weight, new CompletableFuture<>());
        room.acquireUninterruptibly(weight);
        queue.add(queued);
        return queued.durable();
    }

    private void gather() {
        var gathering = new Gathering();
        try {
            while (true) {
                Queued first = queue.poll(LONGEST_IDLE.toMillis(), TimeUnit.MILLISECONDS);
                if (first == null) {
                    log.close();
                    first = queue.take();
                }
                writers.acquire();
                List<Queued> group = groupFrom(first);
                boolean more = !queue.isEmpty();
                writing.execute(() -> write(group));
                if (!more) gathering.after(group.size() * (appends ? 1 : COST_OF_AN_UPLOAD));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private List<Queued> groupFrom(Queued first) {
        List<Queued> group = new ArrayList<>(List.of(first));
        long weight = first.weight();
        for (Queued next; (next = queue.peek()) != null && weight + next.weight() <= SegmentLog.LARGEST_GROUP; ) {
            group.add(queue.remove());
            weight += next.weight();
        }
        return group;
    }

    private void write(List<Queued> group) {
        try {
            List<Locator> heads = log.write(
                    group.stream().flatMap(queued -> queued.entries().stream()).toList());
            Metrics.counter("amble.store.groups").increment();
            int from = 0;
            for (Queued queued : group) {
                queued.durable()
                        .complete(heads.subList(from, from + queued.entries().size()));
                from += queued.entries().size();
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            group.forEach(queued -> queued.durable().completeExceptionally(e));
        } finally {
            room.release(group.stream().mapToInt(Queued::weight).sum());
            writers.release();
        }
    }
}
