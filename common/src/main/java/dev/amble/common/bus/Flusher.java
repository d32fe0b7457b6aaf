package dev.amble.common.bus;

import dev.amble.common.service.Chore;
import dev.amble.common.service.Gathering;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Sends what the producer holds: at once in quiet times and in batches in busy ones, which no fixed linger could do. */
final class Flusher extends Chore {
    private final AtomicInteger unflushed = new AtomicInteger();
    private final Gathering gathering = new Gathering();
    private final Runnable flush;

    Flusher(Runnable flush) {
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
