package dev.amble.reveal.browser;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.bus.Topics;
import dev.amble.common.message.Found;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.service.Chore;
import dev.amble.reveal.browser.traffic.Ring;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;

/** Sends the browser's requests to {@code amble.fetch}, and picks this replica's replies from {@code amble.replies}. */
final class KafkaRing extends Chore implements Ring, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaRing.class);

    /** A request that starts just before its deadline still needs time to be answered. */
    private static final Duration ANSWER_TIME = Duration.ofSeconds(30);

    private final Map<UUID, CompletableFuture<Reply>> awaited = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> positioned = new CompletableFuture<>();
    private final String address = UUID.randomUUID().toString();
    private final Bus bus;
    private final Clock clock;
    private final String topic;

    // Guarded by this.
    private final KafkaConsumer<String, byte[]> replies;

    KafkaRing(Bus bus, Topics topics, Listeners listeners, Clock clock) {
        super(Duration.ZERO);
        this.bus = bus;
        this.clock = clock;
        this.topic = topics.name(Topic.REPLIES);
        // Only the waiting process can use a reply, so there is no consumer group and no committed offset.
        Map<String, Object> config = listeners.consumerProperties(Topic.REPLIES);
        config.remove(ConsumerConfig.GROUP_ID_CONFIG);
        config.remove(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "latest");
        this.replies = new KafkaConsumer<>(config);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public CompletableFuture<Reply> fetch(
            UUID render, Request request, Map<String, String> headers, Terms terms, Instant deadline) {
        var order = new Order.Browser(UUID.randomUUID(), render, address, deadline, request, headers, terms);
        var reply = new CompletableFuture<Reply>();
        awaited.put(order.id(), reply);
        positioned.thenCompose(ready -> bus.send(order)).whenComplete((sent, fault) -> {
            if (fault != null) reply.complete(lost(order, "Kafka did not take the request"));
        });
        long timeoutMillis =
                Duration.between(clock.instant(), deadline).plus(ANSWER_TIME).toMillis();
        return reply.completeOnTimeout(lost(order, "no fetcher answered in time"), timeoutMillis, TimeUnit.MILLISECONDS)
                .whenComplete((answer, fault) -> awaited.remove(order.id()));
    }

    @Override
    public void report(Found found) {
        Bus.await(bus.send(found));
    }

    @Override
    protected synchronized void work() {
        if (!positioned.isDone()) {
            List<TopicPartition> partitions = replies.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            if (partitions.isEmpty()) return;
            replies.assign(partitions);
            partitions.forEach(replies::position);
            positioned.complete(true);
        }
        for (ConsumerRecord<String, byte[]> record : replies.poll(Duration.ofMillis(500))) {
            if (address.equals(record.key())) deliver(record);
        }
    }

    @Override
    public void close() {
        replies.wakeup();
        synchronized (this) {
            replies.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private void deliver(ConsumerRecord<String, byte[]> record) {
        try {
            Reply reply = bus.read(record, Reply.class);
            CompletableFuture<Reply> waiting = awaited.get(reply.id());
            if (waiting != null) waiting.complete(reply);
        } catch (JacksonException | UncheckedIOException e) {
            // Not copied to amble.rejected, because a reply may contain cookies.
            LOG.warn("Cannot read the reply at {}@{}", record.topic(), record.offset());
        }
    }

    private static Reply lost(Order.Browser order, String detail) {
        return new Reply.Unanswered(order.id(), new Reason(Reason.Cause.LOST, detail));
    }
}
