package dev.amble.e2e.bench;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.e2e.harness.Installation;
import dev.amble.fetcher.lease.LeaseTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Holds every lease, and answers each task at once with a page that has two new links. It makes no request. */
final class StubFetcher implements AutoCloseable {
    final AtomicLong answered = new AtomicLong();

    private final Thread thread;
    private volatile boolean closed;

    StubFetcher(Installation amble) {
        thread = new Thread(() -> serve(amble));
        thread.start();
    }

    private void serve(Installation amble) {
        Map<String, Object> kafka =
                Map.of("bootstrap.servers", amble.endpoints().kafka(), "linger.ms", 20);
        try (var tasks = new KafkaConsumer<>(kafka, new StringDeserializer(), new StringDeserializer());
                var outcomes = new KafkaProducer<>(kafka, new StringSerializer(), new StringSerializer())) {
            List<TopicPartition> partitions = tasks.partitionsFor("amble.fetch").stream()
                    .map(info -> new TopicPartition(info.topic(), info.partition()))
                    .toList();
            tasks.assign(partitions);
            tasks.seekToBeginning(partitions);
            new LeaseTable(amble.sql(), "stub")
                    .acquire(
                            partitions.stream().map(TopicPartition::partition).collect(Collectors.toSet()),
                            Duration.ofHours(1));
            while (!closed) {
                tasks.poll(Duration.ofMillis(200)).forEach(record -> {
                    Found found = answer((Order.Task) Json.read(record.value(), Order.class));
                    outcomes.send(new ProducerRecord<>("amble.found", Long.toString(found.unit()), Json.write(found)));
                });
            }
        }
    }

    private Found answer(Order.Task task) {
        long number = answered.incrementAndGet();
        WebUrl url = task.request().url();
        List<WebUrl> links = Stream.of("/a/" + number, "/b/" + number)
                .map(path -> url.resolve(path).orElseThrow())
                .toList();
        var read = new Outcome.Read(
                new Document(url, BodyRef.EMPTY, "text/html", null, null),
                new Finding.Page("Page", links, false),
                List.of());
        return new Found.Ended(task.terms().unit(), task.ticket(), read, null, 0);
    }

    @Override
    public void close() throws InterruptedException {
        closed = true;
        thread.join();
    }
}
