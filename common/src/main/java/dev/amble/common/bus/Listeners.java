package dev.amble.common.bus;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.service.Gathering;
import dev.amble.common.service.Outages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.listener.BatchConsumerAwareMessageListener;
import org.springframework.kafka.listener.ConcurrentMessageListenerContainer;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.ExponentialBackOff;

/**
 * Creates at-least-once listeners, to be declared as beans. An outage is retried for ever; a message that cannot be
 * read or handled goes to {@code amble.rejected}, and the rest of its batch is still handled.
 */
public final class Listeners {
    /** The most bytes of messages to read at once. One that came through the store can hold megabytes of links. */
    private static final long MOST_BYTES_AT_ONCE = 4 << 20;

    private final Bus bus;
    private final Topics topics;
    private final KafkaClients kafka;
    private final @Nullable String instance;

    public Listeners(Bus bus, Topics topics, KafkaProperties kafka, @Nullable String instance) {
        this(bus, topics, KafkaClients.withoutBundles(kafka), instance);
    }

    @Internal
    public Listeners(Bus bus, Topics topics, KafkaClients kafka, @Nullable String instance) {
        this.bus = bus;
        this.topics = topics;
        this.kafka = kafka;
        this.instance = instance;
    }

    /** The handler gets up to {@code batch} messages at once, and may get them again. */
    public <T> ConcurrentMessageListenerContainer<String, byte[]> of(
            Topic topic, Class<T> type, int batch, Consumer<List<T>> handler) {
        return ofRecords(topic, batch, records -> {
            List<T> messages = new ArrayList<>();
            long bytes = 0;
            for (ConsumerRecord<String, byte[]> record : records) {
                messages.add(bus.read(record, type));
                bytes += bus.sizeOf(record);
                if (bytes < MOST_BYTES_AT_ONCE) continue;
                handler.accept(messages);
                messages = new ArrayList<>();
                bytes = 0;
            }
            if (!messages.isEmpty()) handler.accept(messages);
        });
    }

    public ConcurrentMessageListenerContainer<String, byte[]> ofRecords(
            Topic topic, int batch, Consumer<List<ConsumerRecord<String, byte[]>>> handler) {
        var properties = new ContainerProperties(topics.name(topic));
        properties.setShutdownTimeout(3000);
        properties.setPollTimeout(5000);
        properties.setAuthExceptionRetryInterval(Duration.ofSeconds(10));
        var gathering = new Gathering();
        properties.setMessageListener((BatchConsumerAwareMessageListener<String, byte[]>) (records, consumer) -> {
            deliver(records, handler);
            if (!ConsumerLag.isBehind(requireNonNull(consumer))) gathering.after(records.size());
        });
        Map<String, Object> config = consumerProperties(topic);
        config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, batch);
        var container = new ConcurrentMessageListenerContainer<String, byte[]>(
                new DefaultKafkaConsumerFactory<>(config), properties);
        var forEver = new ExponentialBackOff(100, 2);
        forEver.setMaxInterval(2000);
        var errors = new DefaultErrorHandler(forEver);
        errors.setClassifications(Map.of(), true);
        container.setCommonErrorHandler(errors);
        return container;
    }

    /** For a topic whose messages can be slow to handle, and need no order. */
    @Internal
    public <T> FairListener<T> fair(Topic topic, FairListener.Handler<T> handler) {
        return new FairListener<>(bus, topics.name(topic), consumerProperties(topic), handler);
    }

    /** For the one group that reads {@code topic}. Only the classic protocol lets a client ask for a short session. */
    public Map<String, Object> consumerProperties(Topic topic) {
        // No host is fetched while fetchers rebalance, so they need quick heartbeats. The other groups use slower ones,
        // because heartbeats are most of an idle stack's CPU time.
        boolean brisk = topic == Topic.FETCH;
        Map<String, Object> config = new HashMap<>(Map.of(
                ConsumerConfig.GROUP_PROTOCOL_CONFIG,
                "classic",
                ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG,
                CooperativeStickyAssignor.class.getName(),
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                10_000,
                ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                brisk ? 1_000 : 3_000,
                // The heartbeat's thread wakes this often.
                ConsumerConfig.RETRY_BACKOFF_MS_CONFIG,
                brisk ? 250 : 500,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "earliest",
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG,
                false,
                // Read a little from each partition in turn, so that with a backlog no host waits much longer than
                // another.
                ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG,
                64 * 1024,
                // An idle fetch is answered, and so made again, only this often.
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                brisk ? 2_000 : 5_000));
        config.putAll(kafka.consumer());
        config.put(ConsumerConfig.GROUP_ID_CONFIG, topics.readers(topic));
        config.put(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, StringDeserializer.class);
        config.put(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        // A seed whose sender aborted its transaction was never sent.
        if (topic == Topic.SEEDS) config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        if (instance != null) config.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, instance);
        return config;
    }

    private void deliver(
            List<ConsumerRecord<String, byte[]>> records, Consumer<List<ConsumerRecord<String, byte[]>>> handler) {
        try {
            handler.accept(records);
        } catch (RuntimeException e) {
            if (Outages.passes(e)) throw e;
            if (records.size() > 1) {
                records.forEach(record -> deliver(List.of(record), handler));
                return;
            }
            bus.reject(records.get(0), e);
        }
    }
}
