package dev.amble.common.bus;

import dev.amble.common.Internal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** Looks at an installation's Kafka without changing it, for {@code amble doctor}. */
@Internal
public record BusInspector(Topics topics, KafkaClients clients, Listeners listeners, Bus bus) {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    /**
     * @param copies the fewest that any partition has
     * @param leaderless partitions that can be neither read nor written
     * @param behind partitions of which a copy is not in step
     */
    public record Brokers(int count, int copies, int copiesWanted, long leaderless, long behind) {}

    public Brokers brokers() {
        int count = ask(admin -> admin.describeCluster().nodes()).size();
        List<String> names = Stream.of(Topic.values()).map(topics::name).toList();
        List<TopicPartitionInfo> partitions =
                ask(admin -> admin.describeTopics(names).allTopicNames()).values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .toList();
        return new Brokers(
                count,
                partitions.stream()
                        .mapToInt(each -> each.replicas().size())
                        .min()
                        .orElse(0),
                topics.replication(count),
                partitions.stream()
                        .filter(each -> each.leader() == null || each.leader().isEmpty())
                        .count(),
                partitions.stream()
                        .filter(each -> each.isr().size() < each.replicas().size())
                        .count());
    }

    /** How many consumers share the topic at present. */
    public int readers(Topic topic) {
        String group = topics.readers(topic);
        try {
            return ask(admin -> admin.describeConsumerGroups(List.of(group)).all()).values().stream()
                    .mapToInt(described -> described.members().size())
                    .sum();
        } catch (BusException e) {
            if (e.getCause() instanceof GroupIdNotFoundException) return 0;
            throw e;
        }
    }

    /** For an exception of one of these methods. */
    public String remedy(BusException fault) {
        return topics.remedy(fault.getCause());
    }

    /** Runs {@code cause}, and returns the first message with this key that then comes on the topic, if one comes. */
    public <T> Optional<T> await(Topic topic, String key, Class<T> type, Duration most, Runnable cause) {
        var config = listeners.consumerProperties(topic);
        config.remove(ConsumerConfig.GROUP_ID_CONFIG);
        config.remove(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "latest");
        var consumer = new KafkaConsumer<String, byte[]>(config);
        try {
            List<TopicPartition> partitions = consumer.partitionsFor(topics.name(topic), PATIENCE).stream()
                    .map(info -> new TopicPartition(info.topic(), info.partition()))
                    .toList();
            consumer.assign(partitions);
            partitions.forEach(partition -> consumer.position(partition, PATIENCE));
            cause.run();
            for (long end = System.nanoTime() + most.toNanos(); System.nanoTime() - end < 0; ) {
                for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofSeconds(1))) {
                    if (key.equals(record.key())) return Optional.of(bus.read(record, type));
                }
            }
            return Optional.empty();
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private <T> T ask(Function<Admin, KafkaFuture<T>> question) {
        Admin admin = Admin.create(clients.admin());
        try {
            return question.apply(admin).get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new BusException(e.getCause() == null ? e : e.getCause());
        } catch (TimeoutException e) {
            throw new BusException(new TimeoutException("no answer in " + PATIENCE.toSeconds() + " s"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusException(e);
        } finally {
            admin.close(Duration.ZERO);
        }
    }
}
