package dev.amble.common.bus;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.service.ServiceSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The topics of one installation. */
public final class Topics {
    private static final Logger LOG = LoggerFactory.getLogger(Topics.class);
    // Postgres records all outstanding work, so internal messages need not be kept for long.
    private static final Map<String, String> SHORT_LIVED = Map.of("retention.ms", "21600000", "segment.ms", "3600000");

    /** With two of three in step, one broker may be away, and no acknowledged message rests on a single disk. */
    private static final int SAFE_REPLICATION = 3;

    private final ServiceSettings settings;
    private final @Nullable Integer replication;

    public Topics(ServiceSettings settings) {
        this(settings, null);
    }

    /** @param replication of new topics; by default three, or as many as there are brokers */
    @Internal
    public Topics(ServiceSettings settings, @Nullable Integer replication) {
        if (replication != null && (replication < 1 || replication > Short.MAX_VALUE)) {
            throw new IllegalArgumentException("AMBLE_REPLICATION must be a number of brokers, not " + replication);
        }
        this.settings = settings;
        this.replication = replication;
    }

    public String name(Topic topic) {
        return settings.topicPrefix() + topic.name().toLowerCase(Locale.ROOT);
    }

    /** How many copies each partition should have in a cluster of this size. */
    int replication(int brokers) {
        return replication != null ? replication : Math.max(1, Math.min(brokers, SAFE_REPLICATION));
    }

    /** The one group that reads the topic. */
    String readers(Topic topic) {
        return name(topic) + ".readers";
    }

    /**
     * Waits for Kafka, creates the missing topics if allowed, and fails if a partition count differs from the setting.
     */
    public void ensure(Map<String, Object> adminProperties) {
        try (Admin admin = Admin.create(adminProperties)) {
            while (!ready(admin)) {
                Thread.sleep(100);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusException(e);
        }
    }

    private boolean ready(Admin admin) throws InterruptedException {
        try {
            createMissing(admin);
            Map<String, TopicDescription> topics = admin.describeTopics(
                            Stream.of(Topic.values()).map(this::name).toList())
                    .allTopicNames()
                    .get();
            checkPartitions(requireNonNull(topics.get(name(Topic.FETCH))));
            // A send to a partition that has no leader yet can be lost; asking for offsets waits for the leaders.
            Map<TopicPartition, OffsetSpec> partitions = new HashMap<>();
            topics.forEach((name, topic) -> topic.partitions()
                    .forEach(info -> partitions.put(new TopicPartition(name, info.partition()), OffsetSpec.latest())));
            admin.listOffsets(partitions).all().get();
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RetriableException || e.getCause() instanceof TopicExistsException) {
                LOG.info("Waiting for Kafka: {}", e.getMessage());
                return false;
            }
            throw new IllegalStateException(
                    "Kafka refused to set up the topics: " + e.getMessage() + " " + remedy(e.getCause()), e);
        }
    }

    /** What to do about a call that failed in this way. */
    String remedy(@Nullable Throwable fault) {
        if (fault instanceof SslAuthenticationException) {
            return "Check that SPRING_KAFKA_SSL_BUNDLE trusts the brokers' CA, and that their certificates name them.";
        }
        if (fault instanceof AuthenticationException) {
            return "Check SPRING_KAFKA_PROPERTIES_SASL_MECHANISM and SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG.";
        }
        if (fault instanceof AuthorizationException) {
            return "Allow this user to create, read and write the topics, and to read the groups, whose names start with "
                    + settings.topicPrefix();
        }
        return fault instanceof InvalidReplicationFactorException
                ? "Start more brokers, or lower AMBLE_REPLICATION."
                : "Check that the brokers are up, SPRING_KAFKA_BOOTSTRAP_SERVERS and SPRING_KAFKA_SECURITY_PROTOCOL.";
    }

    private void createMissing(Admin admin) throws ExecutionException, InterruptedException {
        Set<String> present = admin.listTopics().names().get();
        List<Topic> missing = Stream.of(Topic.values())
                .filter(topic -> !present.contains(name(topic)))
                .toList();
        if (missing.isEmpty()) return;
        if (!settings.createTopics()) {
            throw new IllegalStateException("These topics do not exist: "
                    + missing.stream().map(this::name).toList() + ". Create them, or set AMBLE_CREATE_TOPICS=true.");
        }
        int copies = replication(admin.describeCluster().nodes().get().size());
        admin.createTopics(
                        missing.stream().map(topic -> definition(topic, copies)).toList())
                .all()
                .get();
    }

    private NewTopic definition(Topic topic, int copies) {
        int partitions = topic.partitioned() ? settings.partitions() : 1;
        Map<String, String> configs = new HashMap<>(topic.internal() ? SHORT_LIVED : Map.of());
        configs.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, copies >= SAFE_REPLICATION ? "2" : "1");
        return new NewTopic(name(topic), partitions, (short) copies).configs(configs);
    }

    private void checkPartitions(TopicDescription fetch) {
        int actual = fetch.partitions().size();
        if (actual != settings.partitions()) {
            throw new IllegalStateException(
                    "%s has %d partitions, but AMBLE_PARTITIONS is %d. A host could then get two owners. Set AMBLE_PARTITIONS=%d."
                            .formatted(fetch.name(), actual, settings.partitions(), actual));
        }
    }
}
