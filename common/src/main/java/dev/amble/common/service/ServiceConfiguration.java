package dev.amble.common.service;

import dev.amble.common.bus.Bookmarks;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topics;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.TemporaryCopy;
import dev.amble.common.text.Text;
import io.micrometer.core.instrument.Metrics;
import java.io.ByteArrayInputStream;
import java.time.Clock;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The bus, the store and the clock. Each service imports this. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({ServiceSettings.class, KafkaProperties.class})
public class ServiceConfiguration {
    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }

    /** Loads Tika's charset model at start-up, so that the first job does not wait 200 ms for it. */
    @Bean
    ApplicationRunner charsetsAtHand() {
        return arguments -> Text.decode(new ByteArrayInputStream(new byte[] {' '}), null);
    }

    @Bean
    PrunableStore bodyStore(ServiceSettings settings) {
        return PrunableStore.at(settings.store());
    }

    @Bean
    StoreMonitor storeMonitor(PrunableStore store) {
        var monitor = new StoreMonitor(
                bytes -> {
                    store.check(bytes);
                    TemporaryCopy.check(bytes);
                },
                System::nanoTime);
        monitor.work(); // before anything relies on the store
        Metrics.gauge("amble.store.broken", monitor, it -> it.fault().isPresent() ? 1 : 0);
        return monitor;
    }

    /** Not part of readiness: a frontier must stay reachable to show the alert. */
    @Bean
    HealthIndicator storeHealthIndicator(StoreMonitor monitor) {
        return () -> monitor.fault()
                .map(fault -> Health.down().withDetail("waitingFor", fault))
                .orElseGet(Health::up)
                .build();
    }

    @Bean
    Topics topics(ServiceSettings settings, KafkaProperties kafka) {
        var topics = new Topics(settings);
        topics.ensure(KafkaConfigBuilder.of(kafka).admin().build());
        return topics;
    }

    @Bean
    Bookmarks bookmarks(Topics topics, KafkaProperties kafka) {
        return new Bookmarks(topics, KafkaConfigBuilder.of(kafka).admin().build());
    }

    @Bean
    Bus bus(Topics topics, KafkaProperties kafka, BodyStore store) {
        return new Bus(topics, kafka, store);
    }

    @Bean
    Listeners listeners(Bus bus, Topics topics, KafkaProperties kafka, ServiceSettings settings) {
        return new Listeners(bus, topics, kafka, settings.instance());
    }
}
