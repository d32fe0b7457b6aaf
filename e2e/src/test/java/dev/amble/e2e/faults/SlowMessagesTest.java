package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.bus.Bookmarks;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.FairListener;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.bus.Topics;
import dev.amble.common.message.Message;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.store.FolderStore;
import dev.amble.e2e.harness.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;

/** Reveal's listener, on a topic of its own with a single partition. */
class SlowMessagesTest {
    /** Together they are twice as much as the listener keeps in memory. */
    private static final List<Body> SLOW = IntStream.range(0, 160)
            .mapToObj(n -> new Body("slow", n, "x".repeat(50_000)))
            .toList();

    private static final Body QUICK = new Body("quick", -1, "");

    private final String address = Installation.shared().endpoints().kafka();

    record Body(String run, int number, String padding) implements Message {}

    @Test
    void aQuickRunPassesASlowOneWhoseMessagesOutliveTheirListener(@TempDir Path store) {
        var kafka = new KafkaProperties();
        kafka.setBootstrapServers(List.of(address));
        Map<String, Object> admin = Map.of("bootstrap.servers", address);
        var topics = new Topics(
                new ServiceSettings(store.toString(), "slow-" + UUID.randomUUID(), 1, true, true, List.of(), null));
        topics.ensure(admin);
        var bookmarks = new Bookmarks(topics, admin);

        try (var bus = new Bus(topics, kafka, new FolderStore(store))) {
            bus.sendAll(SLOW, body -> bus.send(Topic.FETCHED, "host", body));
            Bus.await(bus.send(Topic.FETCHED, "host", QUICK));
            var listeners = new Listeners(bus, topics, kafka, null);

            var stuck = new Reader(body -> new CompletableFuture<>());
            try (FairListener<Body> first = stuck.listen(listeners)) {
                stuck.awaitQuick();
            } finally {
                stuck.slowMayEnd.complete(true);
            }

            // Each send fails once, as in an outage.
            Set<Integer> failed = ConcurrentHashMap.newKeySet();
            Set<Integer> sent = ConcurrentHashMap.newKeySet();
            var next = new Reader(body -> CompletableFuture.runAsync(
                    () -> {
                        if (failed.add(body.number())) throw new IllegalStateException("Kafka did not take it");
                        sent.add(body.number());
                    },
                    CompletableFuture.delayedExecutor(1, TimeUnit.MILLISECONDS)));
            try (FairListener<Body> second = next.listen(listeners)) {
                next.awaitQuick();
                next.slowMayEnd.complete(true);
                await().atMost(Installation.PATIENCE)
                        .until(() -> bookmarks
                                .atEndOf(Topic.FETCHED)
                                .filter(bookmarks::passed)
                                .isPresent());
            }
            assertThat(sent).containsAll(SLOW.stream().map(Body::number).toList());
        }
    }

    @Test
    void aReaderThatOutlivesItsServiceSendsNothing(@TempDir Path store) {
        var kafka = new KafkaProperties();
        kafka.setBootstrapServers(List.of(address));
        var topics = new Topics(
                new ServiceSettings(store.toString(), "late-" + UUID.randomUUID(), 1, true, true, List.of(), null));
        topics.ensure(Map.of("bootstrap.servers", address));
        var bus = new Bus(topics, kafka, new FolderStore(store));
        Bus.await(bus.send(Topic.FOUND, "unit", QUICK));

        bus.close();

        assertThat(bus.send(Topic.FOUND, "unit", QUICK)).isCompletedExceptionally();
    }

    private static final class Reader {
        final CompletableFuture<Boolean> slowMayEnd = new CompletableFuture<>();
        private final CompletableFuture<Boolean> quickCame = new CompletableFuture<>();
        private final Function<Body, CompletableFuture<?>> sendForSlow;

        Reader(Function<Body, CompletableFuture<?>> sendForSlow) {
            this.sendForSlow = sendForSlow;
        }

        FairListener<Body> listen(Listeners listeners) {
            FairListener<Body> listener =
                    listeners.fair(Topic.FETCHED, new FairListener.Handler<>(Body.class, Body::run, this::read, 2));
            listener.start();
            return listener;
        }

        void awaitQuick() {
            assertThat(quickCame).succeedsWithin(Installation.PATIENCE);
        }

        private CompletableFuture<?> read(Body body) {
            if (body.equals(QUICK)) {
                quickCame.complete(true);
                return quickCame;
            }
            slowMayEnd.join();
            return sendForSlow.apply(body);
        }
    }
}
