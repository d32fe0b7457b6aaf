package dev.amble.common.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.message.Found;
import dev.amble.common.message.Message;
import dev.amble.common.message.Order;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.StoreException;
import dev.amble.common.text.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.ProducerListener;
import tools.jackson.core.JacksonException;

/** Publishes messages as JSON, and reads them back. */
public final class Bus implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Bus.class);
    /** Half of what a broker takes by default (message.max.bytes). */
    private static final int LARGEST_INLINE = 512 * 1024;

    private static final int LARGEST_REJECTED = 64 * 1024;
    private static final int LONGEST_REASON = 2000;
    private static final String IN_STORE = "amble-in-store";

    private final Topics topics;
    private final BodyStore store;
    private final DefaultKafkaProducerFactory<String, byte[]> producers;
    private final KafkaTemplate<String, byte[]> kafka;
    private final ProducerFlusher flusher;
    private volatile boolean closed;

    public Bus(Topics topics, KafkaProperties properties, BodyStore store) {
        this(topics, KafkaClients.withoutBundles(properties), store);
    }

    @Internal
    public Bus(Topics topics, KafkaClients clients, BodyStore store) {
        this.topics = topics;
        this.store = store;
        Map<String, Object> config = new HashMap<>(Map.of(
                ProducerConfig.LINGER_MS_CONFIG,
                500, // the flusher is always sooner
                ProducerConfig.BATCH_SIZE_CONFIG,
                128 * 1024,
                ProducerConfig.MAX_BLOCK_MS_CONFIG,
                5_000,
                ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG,
                8_000,
                ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
                10_000));
        config.putAll(clients.producer());
        config.remove(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG);
        config.remove(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG);
        producers = new DefaultKafkaProducerFactory<>(config, new StringSerializer(), new ByteArraySerializer());
        producers.setPhysicalCloseTimeout(2);
        kafka = new KafkaTemplate<>(producers);
        // The default listener logs what could not be sent, which may hold secrets.
        kafka.setProducerListener(new ProducerListener<>() {});
        flusher = new ProducerFlusher(kafka::flush);
        flusher.start();
    }

    /** Completes when Kafka has the message, and fails within about ten seconds otherwise. */
    public CompletableFuture<?> send(Topic topic, String key, Message message) {
        // A reader that outlives its service may find the store closed, and must not report that as the page's fault.
        if (closed) return CompletableFuture.failedFuture(new IllegalStateException("the service is stopping"));
        try {
            byte[] json = Json.MAPPER.writeValueAsBytes(message);
            boolean large = topic.internal() && json.length > LARGEST_INLINE;
            byte[] value = large ? Json.MAPPER.writeValueAsBytes(store.put(new ByteArrayInputStream(json))) : json;
            var record = new ProducerRecord<>(topics.name(topic), key, value);
            if (large) record.headers().add(IN_STORE, new byte[0]);
            CompletableFuture<?> sent = kafka.send(record);
            flusher.sent();
            return sent;
        } catch (IOException | StoreException | KafkaException | org.springframework.kafka.KafkaException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    public CompletableFuture<?> send(Found found) {
        return send(Topic.FOUND, Long.toString(found.unit()), found);
    }

    public CompletableFuture<?> send(Order order) {
        return send(Topic.FETCH, order.request().url().host().name(), order);
    }

    /** Sends each of {@code things}, and returns once Kafka has them all. */
    public <T> void sendAll(Collection<T> things, Function<T, CompletableFuture<?>> send) {
        List<CompletableFuture<?>> sends = new ArrayList<>();
        for (T thing : things) {
            CompletableFuture<?> sent = send.apply(thing);
            if (sent.isCompletedExceptionally()) await(sent); // each further send would block as long
            sends.add(sent);
        }
        awaitAll(sends);
    }

    /** Flushes the producer, and waits for all the sends. */
    public void awaitAll(Collection<CompletableFuture<?>> sends) {
        if (!sends.isEmpty()) kafka.flush();
        sends.forEach(Bus::await);
    }

    public static void await(CompletableFuture<?> send) {
        try {
            send.join();
        } catch (CompletionException e) {
            throw new BusException(e);
        }
    }

    /** Throws an exception that {@link Outages} does not count as passing when the message is unreadable. */
    public <T> T read(ConsumerRecord<String, byte[]> record, Class<T> type) {
        if (record.headers().lastHeader(IN_STORE) == null) {
            return requireNonNull(Json.MAPPER.readValue(record.value(), type), "the message is empty");
        }
        try (InputStream json = store.open(Json.MAPPER.readValue(record.value(), BodyRef.class))) {
            return Json.MAPPER.readValue(json, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The bytes that {@link #read} will read. */
    long sizeOf(ConsumerRecord<String, byte[]> record) {
        return record.headers().lastHeader(IN_STORE) == null
                ? record.serializedValueSize()
                : Json.MAPPER.readValue(record.value(), BodyRef.class).size();
    }

    /** Whether it is small enough for a public topic, whose consumers cannot read from the body store. */
    public static boolean fits(Message message) {
        return Json.MAPPER.writeValueAsBytes(message).length <= LARGEST_INLINE;
    }

    /** Moves a message to {@code amble.rejected}. For a seed only its offset is sent, since it may hold secrets. */
    public void reject(ConsumerRecord<String, byte[]> record, String fullReason) {
        String reason = fullReason.substring(0, Math.min(fullReason.length(), LONGEST_REASON));
        LOG.warn("Rejected {}-{}@{}: {}", record.topic(), record.partition(), record.offset(), reason);
        byte[] value = record.value();
        String text = value == null || record.topic().equals(topics.name(Topic.SEEDS))
                ? null
                : new String(value, 0, Math.min(value.length, LARGEST_REJECTED), UTF_8);
        await(send(
                Topic.REJECTED,
                record.topic(),
                new Rejected(record.topic(), record.partition(), record.offset(), reason, text)));
    }

    void reject(ConsumerRecord<String, byte[]> record, Throwable fault) {
        if (!(fault instanceof JacksonException)) LOG.error("Cannot handle a message", fault);
        reject(record, fault instanceof JacksonException json ? json.getOriginalMessage() : fault.toString());
    }

    @Override
    public void close() {
        closed = true;
        flusher.stop();
        producers.destroy();
    }

    record Rejected(
            String topic,
            int partition,
            long offset,
            String reason,
            @Nullable String message) implements Message {}
}
