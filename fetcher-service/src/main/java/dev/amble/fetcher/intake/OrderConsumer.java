package dev.amble.fetcher.intake;

import dev.amble.common.Internal;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.bus.Topics;
import dev.amble.common.job.Pace;
import dev.amble.common.message.Order;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.service.Outages;
import dev.amble.fetcher.dispatch.Threads;
import dev.amble.fetcher.lease.Assignment;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import tools.jackson.core.JacksonException;

/**
 * Consumes {@code amble.fetch}. Offsets are committed on receipt, because Postgres records which tasks are still open.
 */
@Internal
public class OrderConsumer implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(OrderConsumer.class);
    private static final Duration POLL = Duration.ofSeconds(1);

    private final Map<String, Object> config;
    private final String topic;
    private final Bus bus;
    private final Assignment assignment;
    private final LeaseChore leaseChore;
    private final Consumer<Order> router;
    private volatile @Nullable Thread thread;

    public OrderConsumer(
            Listeners listeners,
            Topics topics,
            Bus bus,
            Assignment assignment,
            LeaseChore leaseChore,
            Consumer<Order> router) {
        this.config = listeners.consumerProperties(Topic.FETCH);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, true);
        config.put(ConsumerConfig.AUTO_COMMIT_INTERVAL_MS_CONFIG, 60_000); // it commits even when nothing came
        this.topic = topics.name(Topic.FETCH);
        this.bus = bus;
        this.assignment = assignment;
        this.leaseChore = leaseChore;
        this.router = router;
    }

    @Override
    public void start() {
        Thread started = Threads.named("intake").newThread(this::stayInGroup);
        thread = started;
        started.start();
    }

    /**
     * Leaves the consumer group, drains and releases the leases, so that the next owner need not wait for them to
     * expire.
     */
    @Override
    public void stop() {
        Thread running = thread;
        thread = null;
        assignment.close();
        try {
            leaseChore.awaitRelease();
            if (running != null) running.join(3000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    private void stayInGroup() {
        try {
            while (isRunning()) {
                try {
                    consume();
                } catch (RuntimeException e) {
                    LOG.error("Cannot read {}, and will try again", topic, e);
                    Thread.sleep(2000);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void consume() {
        var consumer = new KafkaConsumer<String, byte[]>(config);
        try {
            consumer.subscribe(List.of(topic), new Rebalances());
            while (isRunning()) {
                assignment.polled();
                ConsumerRecords<String, byte[]> records = consumer.poll(POLL);
                records.forEach(this::receive);
                if (!records.isEmpty()) consumer.commitAsync();
            }
        } finally {
            consumer.close(CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
                    .withTimeout(Duration.ofSeconds(2)));
        }
    }

    private void receive(ConsumerRecord<String, byte[]> record) {
        try {
            router.accept(whole(bus.read(record, Order.class)));
        } catch (RuntimeException e) {
            // After an outage the frontier's next release, under a new epoch, replaces what could not be read.
            if (Outages.passes(e)) throw e;
            bus.reject(record, e instanceof JacksonException json ? json.getOriginalMessage() : e.toString());
        }
    }

    /** Rejects an order with missing fields, which would otherwise make its lane fail on every tick. */
    private static Order whole(Order order) {
        Request request = order.request();
        Terms terms = order.terms();
        Pace pace = terms.pace();
        if (Stream.of(
                        request.url(),
                        request.tier(),
                        terms.run(),
                        terms.zone(),
                        terms.resumedAt(),
                        pace.minInterval(),
                        pace.quietHours())
                .anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("the order's request or terms lack a field");
        }
        return order;
    }

    private final class Rebalances implements ConsumerRebalanceListener {
        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            assignment.polled();
            partitions.forEach(partition -> assignment.assigned(partition.partition()));
            leaseChore.wake();
        }

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            partitions.forEach(partition -> assignment.revoked(partition.partition()));
            leaseChore.wake();
        }
    }
}
