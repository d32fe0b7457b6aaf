package dev.amble.common.service;

import dev.amble.common.bus.Bookmarks;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.KafkaClients;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topics;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.PackedBodies;
import dev.amble.common.store.PackedStore;
import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.TemporaryCopy;
import dev.amble.common.text.Text;
import io.micrometer.core.instrument.Metrics;
import java.io.ByteArrayInputStream;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.ssl.SslAutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.util.function.SingletonSupplier;

/** The bus, the store and the clock. Each service imports this. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({ServiceSettings.class, KafkaProperties.class})
@ImportAutoConfiguration(SslAutoConfiguration.class)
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
    PrunableStore looseStore(ServiceSettings settings) {
        return PrunableStore.at(settings.store());
    }

    @Bean
    @Primary
    BodyStore bodyStore(PrunableStore loose, ObjectProvider<PackedBodies> table) {
        return new PackedStore(loose, SingletonSupplier.of(() -> Optional.ofNullable(table.getIfAvailable()))::obtain);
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

    /** Part of liveness, since only a restart frees a thread that waits for ever. */
    @Bean
    HealthIndicator choresHealthIndicator(ObjectProvider<Chore> chores) {
        var detector = new StuckChoreDetector(System::nanoTime);
        return () -> {
            List<String> stuck = detector.stuckAmong(chores.stream().toList());
            return (stuck.isEmpty() ? Health.up() : Health.down().withDetail("stuck", stuck)).build();
        };
    }

    @Bean
    KafkaClients kafkaClients(KafkaProperties properties, SslBundles bundles) {
        return new KafkaClients(properties, bundles);
    }

    @Bean
    Topics topics(
            ServiceSettings settings,
            KafkaClients kafka,
            @Value("${amble.replication:#{null}}") @Nullable Integer replication) {
        var topics = new Topics(settings, replication);
        topics.ensure(kafka.admin());
        return topics;
    }

    @Bean
    Bookmarks bookmarks(Topics topics, KafkaClients kafka) {
        return new Bookmarks(topics, kafka.admin());
    }

    @Bean
    Bus bus(Topics topics, KafkaClients kafka, BodyStore store) {
        return new Bus(topics, kafka, store);
    }

    @Bean
    Listeners listeners(Bus bus, Topics topics, KafkaClients kafka, ServiceSettings settings) {
        return new Listeners(bus, topics, kafka, settings.instance());
    }
}
