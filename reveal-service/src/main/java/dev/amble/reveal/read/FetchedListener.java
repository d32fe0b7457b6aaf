package dev.amble.reveal.read;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.FairListener;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Found;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.reveal.limit.Budget;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Consumes {@code amble.fetched}, reads each body, and publishes the result on {@code amble.found}. */
@Component
final class FetchedListener {
    /** Reading is CPU-bound, apart from short waits on the store. Each thread may hold a decoded picture. */
    private static final int THREADS = Math.min(Runtime.getRuntime().availableProcessors() + 1, 8);

    private final Readers readers;
    private final Bus bus;

    FetchedListener(Readers readers, Bus bus) {
        this.readers = readers;
        this.bus = bus;
    }

    @Bean
    FairListener<Fetched> fetchedBodies(Listeners listeners) {
        return listeners.fair(
                Topic.FETCHED, new FairListener.Handler<>(Fetched.class, FetchedListener::runOf, this::read, THREADS));
    }

    private static String runOf(Fetched fetched) {
        return fetched.task().terms().run();
    }

    private CompletableFuture<?> read(Fetched fetched) {
        return bus.send(Budget.forRun(runOf(fetched), () -> ended(fetched)));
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
}
