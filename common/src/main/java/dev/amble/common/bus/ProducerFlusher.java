package dev.amble.common.bus;

import dev.amble.common.service.Chore;
import dev.amble.common.service.Gathering;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Flushes the producer: at once under light load and in batches under heavy load, which no fixed linger.ms could do.
 */
final class ProducerFlusher extends Chore {
    private final AtomicInteger unflushed = new AtomicInteger();
    private final Gathering gathering = new Gathering();
    private final Runnable flush;

    ProducerFlusher(Runnable flush) {
        super(Duration.ofMinutes(1));
        this.flush = flush;
    }

    void sent() {
        if (unflushed.getAndIncrement() == 0) wake();
    }

    @Override
    protected void work() {
        int messages = unflushed.getAndSet(0);
        if (messages == 0) return;
        flush.run();
        gathering.after(messages);
    }
}
