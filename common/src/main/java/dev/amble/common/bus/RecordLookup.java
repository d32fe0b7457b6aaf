package dev.amble.common.bus;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Reads single records by their offset, outside any group. It connects on first need. */
final class RecordLookup implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Map<String, Object> config;
    private @Nullable KafkaConsumer<String, byte[]> consumer;

    RecordLookup(Map<String, Object> consumerProperties) {
        config = new HashMap<>(consumerProperties);
        config.remove(ConsumerConfig.GROUP_ID_CONFIG);
        config.remove(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
        config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 1);
        // The consumer fetches ahead, and the next lookup would wait behind that fetch.
        config.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 0);
    }

    /** Empty if Kafka no longer keeps the record. Throws an outage if Kafka does not answer. */
    synchronized Optional<ConsumerRecord<String, byte[]>> find(TopicPartition partition, long offset) {
        if (consumer == null) consumer = new KafkaConsumer<>(config);
        consumer.assign(List.of(partition));
        consumer.seek(partition, offset);
        try {
            List<ConsumerRecord<String, byte[]>> records =
                    consumer.poll(PATIENCE).records(partition);
            if (records.isEmpty()) throw new TimeoutException("Kafka did not give " + partition + "@" + offset);
            return Optional.of(records.get(0)).filter(record -> record.offset() == offset);
        } catch (OffsetOutOfRangeException expired) {
            return Optional.empty();
        }
    }

    @Override
    public synchronized void close() {
        if (consumer != null) consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}
