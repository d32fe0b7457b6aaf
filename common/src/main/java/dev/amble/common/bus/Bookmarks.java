package dev.amble.common.bus;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Records a topic's end offsets, to tell later whether its consumers have reached them. If Kafka does not answer, they
 * have not.
 */
public record Bookmarks(Topics topics, Map<String, Object> adminProperties) {

    public record Bookmark(Topic topic, Map<TopicPartition, Long> ends) {}

    public Optional<Bookmark> atEndOf(Topic topic) {
        String name = topics.name(topic);
        return ask(admin -> {
            Map<TopicPartition, OffsetSpec> partitions = new HashMap<>();
            requireNonNull(answer(admin.describeTopics(List.of(name)).allTopicNames())
                            .get(name))
                    .partitions()
                    .forEach(info -> partitions.put(new TopicPartition(name, info.partition()), OffsetSpec.latest()));
            Map<TopicPartition, Long> ends = new HashMap<>();
            answer(admin.listOffsets(partitions).all()).forEach((partition, end) -> ends.put(partition, end.offset()));
            return new Bookmark(topic, ends);
        });
    }

    public boolean passed(Bookmark bookmark) {
        return ask(admin -> answer(admin.listConsumerGroupOffsets(topics.readers(bookmark.topic()))
                        .partitionsToOffsetAndMetadata()))
                .filter(read -> bookmark.ends().entrySet().stream()
                        .allMatch(end -> offsetOf(read.get(end.getKey())) >= end.getValue()))
                .isPresent();
    }

    private static long offsetOf(@Nullable OffsetAndMetadata committed) {
        return committed == null ? 0 : committed.offset();
    }

    private <T> Optional<T> ask(Question<T> question) {
        Admin admin = Admin.create(adminProperties);
        try {
            return Optional.of(question.put(admin));
        } catch (ExecutionException | TimeoutException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    private static <T> T answer(KafkaFuture<T> asked)
            throws ExecutionException, TimeoutException, InterruptedException {
        return asked.get(2, TimeUnit.SECONDS);
    }

    private interface Question<T> {
        T put(Admin admin) throws ExecutionException, TimeoutException, InterruptedException;
    }
}
