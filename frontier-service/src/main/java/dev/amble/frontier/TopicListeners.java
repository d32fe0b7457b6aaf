package dev.amble.frontier;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Found;
import dev.amble.frontier.ring.Ring;
import dev.amble.frontier.run.Intake;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.listener.MessageListenerContainer;

/** The two topics that the frontier reads. */
@Configuration(proxyBeanMethods = false)
class TopicListeners {
    @Bean
    MessageListenerContainer found(Listeners listeners, Ring ring) {
        return listeners.of(Topic.FOUND, Found.class, 500, ring::apply);
    }

    @Bean
    MessageListenerContainer seeds(Listeners listeners, Intake intake, Bus bus) {
        return listeners.ofRecords(
                Topic.SEEDS,
                20,
                records -> records.forEach(
                        seed -> intake.receive(textOf(seed), placeOf(seed), reason -> bus.reject(seed, reason))));
    }

    private static String textOf(ConsumerRecord<String, byte[]> seed) {
        return seed.value() == null ? "" : new String(seed.value(), UTF_8);
    }

    /**
     * An id that is the same for every delivery of one message. The timestamp tells apart topics that were recreated
     * under one name.
     */
    private static String placeOf(ConsumerRecord<String, byte[]> seed) {
        return "%s/%d/%d/%d".formatted(seed.topic(), seed.partition(), seed.offset(), seed.timestamp());
    }
}
