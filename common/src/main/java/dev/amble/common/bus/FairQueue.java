package dev.amble.common.bus;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Decides which waiting message is handled next, so that a run whose messages are slow delays no other run. Times are
 * nanoseconds on a monotonic clock. It is not safe for several threads.
 *
 * <ul>
 *   <li>A run with nothing under way starts at once, on a spare thread if the usual ones are busy.
 *   <li>Quick runs share the usual threads evenly, whatever slow runs have under way.
 *   <li>A slow run gets more than one thread only while it is alone.
 * </ul>
 */
final class FairQueue<M extends FairQueue.Member> {
    static final int SPARE_THREADS = 8;

    /** A run is slow if its messages take longer than this. */
    private static final long SLOW = Duration.ofSeconds(1).toNanos();

    /**
     * A quick run has no waiting message for most of the time, so it counts as present for this long after its last.
     */
    private static final long LINGER = Duration.ofSeconds(5).toNanos();

    /** Beside a handling time this long, reading a message from Kafka again is cheap. */
    private static final long WORTH_UNLOADING = Duration.ofMillis(100).toNanos();

    interface Member {
        String run();

        /** The size of its content while that is in memory, and else 0. */
        long bytes();

        /** Drops its content, which will be read from Kafka again. */
        void unload();
    }

    /** @param bytes of waiting messages, which the runs share evenly */
    record Limits(int threads, long bytes, int waiting) {}

    /** The run that started a message longest ago is first. */
    private final Map<String, RunQueue> runs = new LinkedHashMap<>();

    private final Limits limits;
    private int waiting;
    private int underWay;
    private long sharedUntil;

    FairQueue(Limits limits, long now) {
        this.limits = limits;
        this.sharedUntil = now;
    }

    /** Refuses a message for which there is no room yet. A run with nothing waiting always has room. */
    boolean offer(M message, long now) {
        RunQueue run = runs.computeIfAbsent(message.run(), name -> new RunQueue());
        if (!run.messages.isEmpty()) {
            if (waiting >= limits.waiting()) return false;
            if (run.bytes + message.bytes() > limits.bytes() / runs.size()) {
                // Refusing pauses the topic for every run, which is harmless only if there is room again soon.
                if (run.handlingTime(now) < WORTH_UNLOADING) return false;
                message.unload();
            }
        }
        run.messages.add(message);
        run.bytes += message.bytes();
        waiting++;
        return true;
    }

    /** Takes a message that may be handled now, if there is one. */
    Optional<M> start(long now) {
        if (runs.size() > 1) sharedUntil = now + LINGER;
        if (waiting == 0 || underWay >= limits.threads() + SPARE_THREADS) return Optional.empty();
        int busy = 0;
        for (RunQueue run : runs.values()) {
            if (!run.isSlow(now)) busy += run.underWay;
        }
        RunQueue next = null;
        for (RunQueue run : runs.values()) {
            if (mayStart(run, busy, now) && (next == null || run.underWay < next.underWay)) next = run;
        }
        if (next == null) return Optional.empty();
        M message = next.take(now);
        runs.remove(message.run());
        runs.put(message.run(), next);
        waiting--;
        underWay++;
        return Optional.of(message);
    }

    void end(M message, long took) {
        RunQueue run = requireNonNull(runs.get(message.run()));
        run.meanTime = run.meanTime == 0 ? took : run.meanTime + (took - run.meanTime) / 8;
        run.underWay--;
        underWay--;
        if (run.underWay == 0 && run.messages.isEmpty()) runs.remove(message.run());
    }

    private boolean mayStart(RunQueue run, int busy, long now) {
        if (run.messages.isEmpty()) return false;
        if (run.underWay == 0) return true;
        return run.isSlow(now) ? now - sharedUntil >= 0 && underWay < limits.threads() : busy < limits.threads();
    }

    private final class RunQueue {
        final Deque<M> messages = new ArrayDeque<>();
        long bytes;
        int underWay;
        long meanTime;
        long lastStart;

        M take(long now) {
            M message = messages.remove();
            bytes -= message.bytes();
            underWay++;
            lastStart = now;
            return message;
        }

        /** Includes unfinished messages, or a run would count as slow only after its first had finished. */
        long handlingTime(long now) {
            return underWay == 0 ? meanTime : Math.max(meanTime, now - lastStart);
        }

        boolean isSlow(long now) {
            return handlingTime(now) > SLOW;
        }
    }
}
