package dev.amble.fetcher.outbox;

import dev.amble.common.Internal;
import dev.amble.common.bus.Topic;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Found;
import dev.amble.common.message.Message;
import dev.amble.common.message.Order;
import dev.amble.common.message.Terms;
import dev.amble.common.service.Gathering;
import dev.amble.common.service.Outages;
import dev.amble.fetcher.dispatch.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Publishes messages to Kafka, retrying until they are acknowledged. Callers block when too many are pending. */
public final class Outbox implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MOST_OWED = 10_000;

    private final Post post;
    private final Semaphore room = new Semaphore(MOST_OWED);
    private final BlockingQueue<PendingMessage> queue = new LinkedBlockingQueue<>();

    /** The messages that are being retried, with the cause of each failure. */
    private final Map<PendingMessage, String> refused = new ConcurrentHashMap<>();

    private final Thread sender = Threads.named("outbox").newThread(this::sendAll);

    /** {@link Bus#send(Topic, String, Message)}. */
    public interface Post {
        CompletableFuture<?> send(Topic topic, String key, Message message);
    }

    private record PendingMessage(
            Topic topic, String key, Message message, CompletableFuture<PendingMessage> settled) {}

    public Outbox(Post post) {
        this.post = post;
        sender.start();
    }

    public void send(Found found) {
        enqueue(pending(found));
    }

    public void send(Order order) {
        send(Topic.FETCH, order.request().url().host().name(), order);
    }

    public void send(Topic topic, String key, Message message) {
        enqueue(new PendingMessage(topic, key, message, new CompletableFuture<>()));
    }

    /** Blocks until Kafka has the attempt, so that it is recorded before anything that results from it. */
    public void report(Terms terms, @Nullable Attempt attempt) {
        if (attempt == null) return;
        PendingMessage pending = pending(new Found.Attempted(terms.unit(), attempt));
        enqueue(pending);
        pending.settled().join();
    }

    /** Describes the outage while a message is being retried. The text follows "waiting for". */
    @Internal
    public Optional<String> fault() {
        return refused.isEmpty() ? Optional.empty() : refused.values().stream().findAny();
    }

    /** Waits briefly for pending messages. The frontier releases the tasks of any that are lost again. */
    @Override
    public void close() throws InterruptedException {
        if (room.tryAcquire(MOST_OWED, 3, TimeUnit.SECONDS)) room.release(MOST_OWED);
        sender.interrupt();
    }

    private static PendingMessage pending(Found found) {
        return new PendingMessage(Topic.FOUND, Long.toString(found.unit()), found, new CompletableFuture<>());
    }

    private void enqueue(PendingMessage pending) {
        room.acquireUninterruptibly();
        queue.add(pending);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // settle() takes the failure
    private void sendAll() {
        var gathering = new Gathering();
        try {
            while (true) {
                List<PendingMessage> batch = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(batch);
                for (PendingMessage pending : batch) {
                    CompletableFuture<?> sent = tryToSend(pending);
                    sent.whenComplete((result, fault) -> settle(pending, fault));
                    if (sent.isCompletedExceptionally()) Thread.sleep(200);
                }
                gathering.after(batch.size());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private CompletableFuture<?> tryToSend(PendingMessage pending) {
        try {
            return post.send(pending.topic(), pending.key(), pending.message());
        } catch (RuntimeException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private void settle(PendingMessage pending, @Nullable Throwable fault) {
        if (fault != null && Outages.passes(fault)) {
            String cause =
                    NestedExceptionUtils.getMostSpecificCause(fault).getClass().getSimpleName();
            refused.put(pending, "Kafka (" + cause + ")");
            queue.add(pending);
            return;
        }
        if (!refused.isEmpty()) refused.remove(pending); // hashing a message is slow
        if (fault != null) LOG.error("Kafka will not take a message for {}", pending.topic(), fault);
        room.release();
        pending.settled().complete(pending);
    }
}
