package dev.amble.common.bus;

import dev.amble.common.Internal;
import dev.amble.common.service.Chore;
import dev.amble.common.service.Gathering;
import dev.amble.common.service.Outages;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Handles a topic's messages in parallel and fairly between runs, so that a slow message delays neither its partition
 * nor another run. An offset is committed only once all before it have finished: a partition's next consumer may handle
 * a message again, but misses none. Outages and unreadable messages are treated as in {@link Listeners}.
 */
@Internal
public final class FairListener<T> extends Chore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FairListener.class);
    private static final int BATCH = 200;
    private static final long MOST_WAITING_BYTES = 4 << 20;

    /** A waiting message whose content is unloaded takes about 130 bytes. */
    private static final int MOST_WAITING = 100_000;

    private static final Duration COMMIT_PERIOD = Duration.ofMillis(200);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LAST_COMMIT = Duration.ofSeconds(2);
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

    /**
     * @param handle may be called again for the same message, which is finished when the future succeeds
     * @param threads how many messages are handled at once while none is slow
     */
    public record Handler<T>(
            Class<T> type, Function<T, String> runOf, Function<T, CompletableFuture<?>> handle, int threads) {}

    private final Bus bus;
    private final Handler<T> handler;
    private final RecordLookup lookup;
    private final FairWorkers<PendingMessage<T>> workers;
    private final Queue<PendingMessage<T>> toRetry = new ConcurrentLinkedQueue<>();

    // Guarded by this.
    private final KafkaConsumer<String, byte[]> consumer;
    private final Map<TopicPartition, PartitionProgress> partitions = new HashMap<>();
    private final Deque<ConsumerRecord<String, byte[]>> polled = new ArrayDeque<>();
    private final Gathering gathering = new Gathering();
    private @Nullable PendingMessage<T> awaitingRoom;
    private long nextCommit = System.nanoTime();

    FairListener(Bus bus, String topic, Map<String, Object> consumerProperties, Handler<T> handler) {
        super(Duration.ZERO);
        this.bus = bus;
        this.handler = handler;
        Map<String, Object> config = new HashMap<>(consumerProperties);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, BATCH);
        lookup = new RecordLookup(config);
        workers = new FairWorkers<>(
                topic, new FairQueue.Limits(handler.threads(), MOST_WAITING_BYTES, MOST_WAITING), this::handle);
        consumer = new KafkaConsumer<>(config);
        consumer.subscribe(List.of(topic), new Rebalances());
    }

    @Override
    protected synchronized void work() {
        if (!isRunning()) return;
        try {
            int received = poll();
            boolean allTaken = handOver();
            commitIfDue();
            if (allTaken && !ConsumerLag.isBehind(consumer)) gathering.after(received);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        stop();
        workers.close();
        synchronized (this) {
            consumer.close(CloseOptions.timeout(LAST_COMMIT));
        }
        lookup.close();
    }

    /** While the queue is full it takes no more records, but still polls, to stay in the consumer group. */
    private int poll() {
        boolean full = awaitingRoom != null || !polled.isEmpty();
        if (full) consumer.pause(consumer.assignment());
        else consumer.resume(consumer.paused());
        ConsumerRecords<String, byte[]> records = consumer.poll(full ? Duration.ZERO : POLL);
        for (ConsumerRecord<String, byte[]> record : records) {
            progressOf(record).received(record.offset());
            polled.add(record);
        }
        return records.count();
    }

    /** Queues the polled records for the workers. Returns whether there was room for all. */
    private boolean handOver() throws InterruptedException {
        long deadline = System.nanoTime() + COMMIT_PERIOD.toNanos();
        while (awaitingRoom != null || !toRetry.isEmpty() || !polled.isEmpty()) {
            if (awaitingRoom == null) awaitingRoom = toRetry.poll();
            if (awaitingRoom == null) {
                awaitingRoom = read(polled.element()).orElse(null); // an outage leaves the record in line
                polled.remove();
            }
            if (awaitingRoom != null && !workers.offer(awaitingRoom, deadline)) return false;
            awaitingRoom = null;
        }
        return true;
    }

    private Optional<PendingMessage<T>> read(ConsumerRecord<String, byte[]> record) {
        PartitionProgress progress = progressOf(record);
        try {
            T message = bus.read(record, handler.type());
            return Optional.of(new PendingMessage<>(
                    progress, record.offset(), handler.runOf().apply(message), message, bus.sizeOf(record)));
        } catch (RuntimeException | StackOverflowError e) {
            if (Outages.passes(e)) throw e;
            bus.reject(record, e);
            progress.finished(record.offset());
            return Optional.empty();
        }
    }

    /**
     * Runs on a worker thread, and keeps it during an outage. That slows the retries, and stops more messages from
     * failing.
     */
    private void handle(PendingMessage<T> delivery) {
        try {
            while (!delivery.progress().isRevoked()) {
                try {
                    handleOrReject(delivery);
                    return;
                } catch (RuntimeException | Error e) { // an escape would leave its offset uncommitted for good
                    LOG.warn("Will handle a message again: {}", e.toString());
                    Thread.sleep(RETRY_PAUSE.toMillis());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void handleOrReject(PendingMessage<T> delivery) {
        try {
            Optional<T> message =
                    delivery.message().or(() -> recordOf(delivery).map(record -> bus.read(record, handler.type())));
            CompletableFuture<?> done = message.map(handler.handle()).orElse(CompletableFuture.completedFuture(null));
            if (done.isCompletedExceptionally()) Bus.await(done); // to be tried again after a pause
            done.whenComplete((result, fault) -> {
                if (fault == null) delivery.finish();
                else toRetry.add(delivery);
            });
        } catch (RuntimeException | Error e) {
            if (Outages.passes(e)) throw e;
            recordOf(delivery).ifPresent(record -> bus.reject(record, e));
            delivery.finish();
        }
    }

    private Optional<ConsumerRecord<String, byte[]>> recordOf(PendingMessage<T> delivery) {
        TopicPartition partition = delivery.progress().partition();
        Optional<ConsumerRecord<String, byte[]>> record = lookup.find(partition, delivery.offset());
        if (record.isEmpty()) LOG.warn("{}@{} expired before it was handled", partition, delivery.offset());
        return record;
    }

    private PartitionProgress progressOf(ConsumerRecord<String, byte[]> record) {
        return partitions.computeIfAbsent(
                new TopicPartition(record.topic(), record.partition()), PartitionProgress::new);
    }

    /** A failed commit is retried in a later round. */
    private void commitIfDue() {
        if (System.nanoTime() - nextCommit < 0) return;
        nextCommit = System.nanoTime() + COMMIT_PERIOD.toNanos();
        Map<TopicPartition, OffsetAndMetadata> offsets = uncommitted();
        if (offsets.isEmpty()) return;
        Map<TopicPartition, PartitionProgress> owned = Map.copyOf(partitions);
        consumer.commitAsync(offsets, (ignored, fault) -> {
            if (fault != null) return;
            owned.forEach((partition, progress) -> {
                OffsetAndMetadata offset = offsets.get(partition);
                if (offset != null) progress.committed(offset.offset());
            });
        });
    }

    private Map<TopicPartition, OffsetAndMetadata> uncommitted() {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        partitions.forEach((partition, progress) ->
                progress.toCommit().ifPresent(offset -> offsets.put(partition, new OffsetAndMetadata(offset))));
        return offsets;
    }

    /** Called from within the consumer's poll or close. */
    private final class Rebalances implements ConsumerRebalanceListener {
        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> assigned) {}

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> revoked) {
            try {
                Map<TopicPartition, OffsetAndMetadata> offsets = uncommitted();
                if (!offsets.isEmpty()) consumer.commitSync(offsets, LAST_COMMIT);
            } catch (KafkaException e) {
                LOG.info("The next owner will repeat some messages: {}", e.toString());
            }
            onPartitionsLost(revoked);
        }

        @Override
        public void onPartitionsLost(Collection<TopicPartition> lost) {
            polled.removeIf(record -> lost.contains(progressOf(record).partition()));
            for (TopicPartition partition : lost) {
                PartitionProgress progress = partitions.remove(partition);
                if (progress != null) progress.revoke();
            }
        }
    }
}
