package dev.amble.reveal.read;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Found;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.reveal.browser.cdp.Daemons;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.listener.ConcurrentMessageListenerContainer;
import org.springframework.stereotype.Component;

/** Reads what {@code amble.fetched} announces, and ends each task on {@code amble.found}. */
@Component
final class FetchedListener implements DisposableBean {
    private static final int BATCH = 200;

    /** Reading needs only the processor, but for short waits on the store. Each thread may hold a decoded picture. */
    private static final int THREADS = Math.min(Runtime.getRuntime().availableProcessors() + 1, 8);

    private final Readers readers;
    private final Bus bus;
    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS, Daemons.named("reveal-read"));

    FetchedListener(Readers readers, Bus bus) {
        this.readers = readers;
        this.bus = bus;
    }

    @Bean
    ConcurrentMessageListenerContainer<String, byte[]> fetchedContainer(Listeners listeners) {
        return listeners.of(Topic.FETCHED, Fetched.class, BATCH, this::readAll);
    }

    /** Each finding leaves as soon as it is known, so a slow body does not hold back the rest of its batch. */
    private void readAll(List<Fetched> batch) {
        Collection<CompletableFuture<?>> sends = new ConcurrentLinkedQueue<>();
        Bus.await(CompletableFuture.allOf(batch.stream()
                .map(fetched -> CompletableFuture.runAsync(() -> sends.add(bus.send(ended(fetched))), pool))
                .toArray(CompletableFuture<?>[]::new)));
        bus.awaitAll(sends);
    }

    private Found ended(Fetched fetched) {
        Order.Task task = fetched.task();
        return new Found.Ended(
                task.terms().unit(), task.ticket(), outcome(fetched), fetched.attempt(), fetched.cookieVersion());
    }

    private Outcome outcome(Fetched fetched) {
        Timer.Sample started = Timer.start();
        try {
            Outcome outcome = readers.outcome(fetched);
            Object finding = outcome instanceof Outcome.Read read ? read.finding() : outcome;
            String kind = finding.getClass().getSimpleName().toLowerCase(Locale.ROOT);
            started.stop(Metrics.timer("amble.reveal.reads", "finding", kind));
            return outcome;
        } catch (MissingBodyException e) {
            return Outcome.Failed.forNow(Reason.Cause.STORE, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void destroy() {
        pool.shutdownNow();
    }
}
