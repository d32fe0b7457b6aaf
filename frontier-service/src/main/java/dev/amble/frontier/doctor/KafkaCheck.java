package dev.amble.frontier.doctor;

import dev.amble.common.api.Diagnosis.Check;
import dev.amble.common.bus.BusException;
import dev.amble.common.bus.BusInspector;
import dev.amble.common.bus.Topic;
import java.util.List;
import java.util.stream.Stream;

/** The brokers answer, each partition has a leader and its copies, and each topic of the ring is being read. */
record KafkaCheck(BusInspector kafka) implements HealthCheck {
    private static final String NAME = "kafka";

    @Override
    public Check run() {
        try {
            BusInspector.Brokers brokers = kafka.brokers();
            List<String> unread = Stream.of(Topic.SEEDS, Topic.FETCH, Topic.FETCHED, Topic.FOUND)
                    .filter(topic -> brokers.leaderless() == 0 && kafka.readers(topic) == 0)
                    .map(topic -> "no %s reads %s"
                            .formatted(readerOf(topic), kafka.topics().name(topic)))
                    .toList();
            return judge(brokers, unread);
        } catch (BusException e) {
            return Check.failed(NAME, Doctor.describe(e), kafka.remedy(e));
        }
    }

    static Check judge(BusInspector.Brokers brokers, List<String> unread) {
        if (brokers.leaderless() > 0) {
            return Check.failed(
                    NAME, brokers.leaderless() + " partitions have no leader", "Start the brokers that are down.");
        }
        if (!unread.isEmpty()) {
            return Check.failed(
                    NAME,
                    String.join("; ", unread),
                    "Start that service. If it runs, see its log, and allow its user to read the topic's group.");
        }
        if (brokers.behind() > 0) {
            return Check.warning(
                    NAME,
                    brokers.behind() + " partitions have a copy that is not in step",
                    "Start the brokers that are down, before another fails.");
        }
        String size = "brokers: %d, copies of each partition: %d".formatted(brokers.count(), brokers.copies());
        return brokers.copies() >= brokers.copiesWanted()
                ? Check.ok(NAME, size)
                : Check.warning(
                        NAME,
                        size + ", so the loss of a broker can stop runs",
                        "Raise the topics' replication to %d with kafka-reassign-partitions.sh."
                                .formatted(brokers.copiesWanted()));
    }

    private static String readerOf(Topic topic) {
        return switch (topic) {
            case FETCH -> "fetcher";
            case FETCHED -> "reveal";
            default -> "frontier";
        };
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String remedy() {
        return "Check that the brokers are up, and SPRING_KAFKA_BOOTSTRAP_SERVERS.";
    }
}
