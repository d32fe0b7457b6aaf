package dev.amble.common.service;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings that all services share.
 *
 * @param store a folder, or {@code s3://bucket/prefix}
 * @param partitions of {@code amble.fetch}: the most fetchers that can have work
 * @param local whether this is the local stack, whose user owns the machine
 * @param allowNet CIDRs of private addresses that may be connected to
 * @param instance a name that survives a restart, with which a consumer gets its partitions back at once
 */
@ConfigurationProperties("amble")
public record ServiceSettings(
        @DefaultValue("") String store,
        @DefaultValue("amble.") String topicPrefix,
        @DefaultValue("12") int partitions,
        @DefaultValue("true") boolean createTopics,
        @DefaultValue("false") boolean local,
        @DefaultValue List<String> allowNet,
        @Nullable String instance) {

    public ServiceSettings {
        if (store.isBlank()) {
            throw new IllegalArgumentException(
                    "AMBLE_STORE is not set: name a folder or an s3:// bucket that all services share");
        }
        if (partitions < 1) {
            throw new IllegalArgumentException("AMBLE_PARTITIONS must be at least 1, not " + partitions);
        }
        topicPrefix = topicPrefix.matches(".*[A-Za-z0-9]") ? topicPrefix + "." : topicPrefix;
    }

    /** A unique name for this process, which changes with each restart. */
    @Internal
    public String replicaName(String service) {
        String name = requireNonNullElse(instance, requireNonNullElse(System.getenv("HOSTNAME"), service));
        return name + "-" + UUID.randomUUID().toString().substring(0, 8);
    }
}
