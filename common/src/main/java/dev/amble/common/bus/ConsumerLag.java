package dev.amble.common.bus;

import org.apache.kafka.clients.consumer.Consumer;

/** A poll brings only a little of each partition, so a short batch does not show that a consumer has caught up. */
final class ConsumerLag {
    private ConsumerLag() {}

    /** Whether more messages were waiting in Kafka at the last fetch. */
    static boolean isBehind(Consumer<?, ?> consumer) {
        return consumer.assignment().stream()
                .anyMatch(partition -> consumer.currentLag(partition).orElse(0) > 0);
    }
}
