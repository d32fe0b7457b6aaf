package dev.amble.common.bus;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder.ConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaConnectionDetails;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.util.StringUtils;

/** The settings of each kind of Kafka client, from {@code spring.kafka.*} and the SSL bundle that those name. */
@Internal
public record KafkaClients(KafkaProperties properties, SslBundles bundles) {
    static KafkaClients withoutBundles(KafkaProperties properties) {
        return new KafkaClients(properties, new DefaultSslBundleRegistry());
    }

    public Map<String, Object> admin() {
        return build(
                KafkaConfigBuilder.of(properties).admin(),
                null,
                properties.getAdmin().getSsl());
    }

    Map<String, Object> producer() {
        KafkaProperties.Producer own = properties.getProducer();
        return build(KafkaConfigBuilder.of(properties).producer(), own.getBootstrapServers(), own.getSsl());
    }

    Map<String, Object> consumer() {
        KafkaProperties.Consumer own = properties.getConsumer();
        return build(KafkaConfigBuilder.of(properties).consumer(), own.getBootstrapServers(), own.getSsl());
    }

    /** The builder takes a bundle only from connection details, and Spring's own class for them is not public. */
    private Map<String, Object> build(
            ConfigBuilder client, @Nullable List<String> ownServers, KafkaProperties.Ssl own) {
        String bundle = StringUtils.hasText(own.getBundle())
                ? own.getBundle()
                : properties.getSsl().getBundle();
        if (bundle == null || bundle.isBlank()) return client.build();

        Map<String, Object> config = client.withConnectionDetails(new Details(
                        requireNonNullElse(ownServers, properties.getBootstrapServers()), bundles.getBundle(bundle)))
                .build();
        String protocol = String.valueOf(config.get(CommonClientConfigs.SECURITY_PROTOCOL_CONFIG));
        if (!StringUtils.endsWithIgnoreCase(protocol, "SSL")) {
            throw new IllegalArgumentException("SPRING_KAFKA_SSL_BUNDLE is set, but the protocol has no TLS."
                    + " Set SPRING_KAFKA_SECURITY_PROTOCOL to SSL or SASL_SSL.");
        }
        return config;
    }

    private record Details(List<String> servers, SslBundle bundle) implements KafkaConnectionDetails {
        @Override
        public List<String> getBootstrapServers() {
            return servers;
        }

        @Override
        public SslBundle getSslBundle() {
            return bundle;
        }
    }
}
