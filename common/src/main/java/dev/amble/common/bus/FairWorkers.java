package dev.amble.common.bus;

import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** The threads that handle messages in the order of a {@link FairQueue}. */
final class FairWorkers<M extends FairQueue.Member> implements AutoCloseable {
    private final ExecutorService threads;
    private final Consumer<M> handler;

    // Guarded by this, which is never held while a message is handled.
    private final FairQueue<M> queue;

    FairWorkers(String name, FairQueue.Limits limits, Consumer<M> handler) {
        var factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        this.threads = Executors.newCachedThreadPool(factory);
        this.queue = new FairQueue<>(limits, System.nanoTime());
        this.handler = handler;
    }

    /** Waits for room until {@code deadline}, by {@link System#nanoTime}, and says whether the message was taken. */
    synchronized boolean offer(M message, long deadline) throws InterruptedException {
        while (!queue.offer(message, System.nanoTime())) {
            long left = deadline - System.nanoTime();
            if (left <= 0) return false;
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        startThreads();
        return true;
    }

    /** Starts no more messages. It interrupts none, since a handler could take that for a fault of its message. */
    @Override
    public synchronized void close() {
        threads.shutdown();
    }

    private void startThreads() {
        for (Optional<M> next = start(); next.isPresent(); next = start()) {
            M first = next.get();
            threads.execute(() -> work(first));
        }
    }

    /** A thread goes on to the next message itself, which saves waking another. */
    private void work(M first) {
        for (Optional<M> next = Optional.of(first); next.isPresent(); ) {
            M message = next.get();
            long began = System.nanoTime();
            handler.accept(message);
            next = after(message, System.nanoTime() - began);
        }
    }

    private synchronized Optional<M> after(M message, long took) {
        queue.end(message, took);
        Optional<M> next = start();
        startThreads();
        notifyAll();
        return next;
    }

    private Optional<M> start() {
        return threads.isShutdown() ? Optional.empty() : queue.start(System.nanoTime());
    }
}
