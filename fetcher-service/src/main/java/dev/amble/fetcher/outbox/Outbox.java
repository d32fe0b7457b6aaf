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

/** Sends until Kafka has the message. When too many are owed, callers wait, which in turn stops new requests. */
public final class Outbox implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MOST_OWED = 10_000;

    private final Post post;
    private final Semaphore room = new Semaphore(MOST_OWED);
    private final BlockingQueue<Letter> letters = new LinkedBlockingQueue<>();

    /** The letters that are being sent again, and what each waits for. */
    private final Map<Letter, String> refused = new ConcurrentHashMap<>();

    private final Thread sender = Threads.named("outbox").newThread(this::sendAll);

    /** {@link Bus#send(Topic, String, Message)}. */
    public interface Post {
        CompletableFuture<?> send(Topic topic, String key, Message message);
    }

    private record Letter(Topic topic, String key, Message message, CompletableFuture<Letter> settled) {}

    public Outbox(Post post) {
        this.post = post;
        sender.start();
    }

    public void send(Found found) {
        enqueue(letter(found));
    }

    public void send(Order order) {
        send(Topic.FETCH, order.request().url().host().name(), order);
    }

    public void send(Topic topic, String key, Message message) {
        enqueue(new Letter(topic, key, message, new CompletableFuture<>()));
    }

    /** Returns once Kafka has it, so that the request is on record before whatever follows from it. */
    public void report(Terms terms, @Nullable Attempt attempt) {
        if (attempt == null) return;
        Letter letter = letter(new Found.Attempted(terms.unit(), attempt));
        enqueue(letter);
        letter.settled().join();
    }

    /** Present while a message has failed and is still owed, in words that complete "waiting for". */
    @Internal
    public Optional<String> fault() {
        return refused.isEmpty() ? Optional.empty() : refused.values().stream().findAny();
    }

    /** What is still owed after a short wait is left to the frontier, which releases open tasks again. */
    @Override
    public void close() throws InterruptedException {
        if (room.tryAcquire(MOST_OWED, 3, TimeUnit.SECONDS)) room.release(MOST_OWED);
        sender.interrupt();
    }

    private static Letter letter(Found found) {
        return new Letter(Topic.FOUND, Long.toString(found.unit()), found, new CompletableFuture<>());
    }

    private void enqueue(Letter letter) {
        room.acquireUninterruptibly();
        letters.add(letter);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // settle() takes the failure
    private void sendAll() {
        var gathering = new Gathering();
        try {
            while (true) {
                List<Letter> batch = new ArrayList<>(List.of(letters.take()));
                letters.drainTo(batch);
                for (Letter letter : batch) {
                    CompletableFuture<?> sent = tryToSend(letter);
                    sent.whenComplete((result, fault) -> settle(letter, fault));
                    if (sent.isCompletedExceptionally()) Thread.sleep(200);
                }
                gathering.after(batch.size());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private CompletableFuture<?> tryToSend(Letter letter) {
        try {
            return post.send(letter.topic(), letter.key(), letter.message());
        } catch (RuntimeException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private void settle(Letter letter, @Nullable Throwable fault) {
        if (fault != null && Outages.passes(fault)) {
            String cause =
                    NestedExceptionUtils.getMostSpecificCause(fault).getClass().getSimpleName();
            refused.put(letter, "Kafka (" + cause + ")");
            letters.add(letter);
            return;
        }
        if (!refused.isEmpty()) refused.remove(letter); // hashing a message is slow
        if (fault != null) LOG.error("Kafka will not take a message for {}", letter.topic(), fault);
        room.release();
        letter.settled().complete(letter);
    }
}
