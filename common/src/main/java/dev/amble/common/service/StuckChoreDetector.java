package dev.amble.common.service;

import java.lang.management.ManagementFactory;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds the chores whose thread has died, or has used no processor time for too long within one round. A long round
 * that is getting on is not stuck, and neither is one that keeps failing through an outage.
 */
final class StuckChoreDetector {
    private static final Logger LOG = LoggerFactory.getLogger(StuckChoreDetector.class);

    private final Map<Chore, Reading> readings = new HashMap<>();
    private final LongSupplier nanos;

    /** @param since when the thread was first seen to have used this much */
    private record Reading(long processorTime, long since) {}

    StuckChoreDetector(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** Their names. It compares with the readings of its earlier calls. */
    synchronized List<String> stuckAmong(Collection<? extends Chore> chores) {
        return chores.stream()
                .filter(this::isStuck)
                .map(chore -> chore.getClass().getSimpleName())
                .toList();
    }

    @SuppressWarnings("deprecation") // Thread.threadId() needs Java 19
    private boolean isStuck(Chore chore) {
        Thread thread = chore.threadInRound();
        if (thread == null) return false;
        long now = nanos.getAsLong();
        long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
        Reading reading = readings.merge(
                chore, new Reading(used, now), (old, fresh) -> old.processorTime() == used ? old : fresh);
        boolean stuck =
                !thread.isAlive() || now - reading.since() > chore.longestWait().toNanos();
        if (stuck) LOG.error("{} is stuck, and needs a restart: {}", thread.getName(), List.of(thread.getStackTrace()));
        return stuck;
    }
}
