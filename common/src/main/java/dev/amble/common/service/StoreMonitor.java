package dev.amble.common.service;

import dev.amble.common.Internal;
import dev.amble.common.store.StoreException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tracks whether this process can use the body store. It probes at start-up, every 30 s, and every second while the
 * store is broken. A broken store does not stop the service, since the two may start in any order.
 */
@Internal
public final class StoreMonitor extends Chore {
    private static final Logger LOG = LoggerFactory.getLogger(StoreMonitor.class);
    private static final Duration WHILE_SOUND = Duration.ofSeconds(30);
    private static final Duration WHILE_BROKEN = Duration.ofSeconds(1);
    private static final long LONGEST_PROBE = Duration.ofSeconds(15).toNanos();
    private static final long SMALLEST_PROBE = 4096;

    private final LongConsumer probe;
    private final LongSupplier nanos;
    private final AtomicReference<@Nullable Failure> failure = new AtomicReference<>();
    private volatile @Nullable Long probingSince;
    private volatile long probedAt;

    /** @param bytes that the next probe must write: a store that is nearly full still takes a small body */
    private record Failure(String message, long bytes) {}

    /** {@code probe} writes that many bytes, or throws a {@link StoreException}. */
    StoreMonitor(LongConsumer probe, LongSupplier nanos) {
        super(WHILE_SOUND);
        this.probe = probe;
        this.nanos = nanos;
    }

    /** Describes the fault, if any, without I/O. The text follows "waiting for". */
    public Optional<String> fault() {
        Failure known = failure.get();
        if (known != null) return Optional.of("the body store (" + known.message() + ")");
        Long since = probingSince;
        return since != null && nanos.getAsLong() - since > LONGEST_PROBE
                ? Optional.of("the body store (it does not answer)")
                : Optional.empty();
    }

    /**
     * Reports a write that failed after {@code bytes}. The store counts as broken until a probe of that size succeeds.
     */
    public void failed(StoreException fault, long bytes) {
        if (note(fault, bytes)) wake();
    }

    /** Triggers a probe, unless the last one is younger than {@code age}. */
    public void refresh(Duration age) {
        if (nanos.getAsLong() - probedAt > age.toNanos()) wake();
    }

    /** Probes now, and throws a {@link StoreException} if the store is broken. */
    public synchronized void require() {
        Failure before = failure.get();
        probingSince = nanos.getAsLong();
        try {
            // Small first, so that a store which refuses everything is not sent megabytes each second.
            probe.accept(SMALLEST_PROBE);
            if (before != null && before.bytes() > SMALLEST_PROBE) probe.accept(before.bytes());
            // A failure that came meanwhile needs a probe of its own.
            if (before != null && failure.compareAndSet(before, null)) LOG.info("The body store works again");
        } catch (StoreException e) {
            note(e, SMALLEST_PROBE);
            throw e;
        } finally {
            probingSince = null;
            probedAt = nanos.getAsLong();
        }
    }

    @Override
    protected void work() {
        try {
            require();
        } catch (StoreException logged) {
            LOG.debug("The probe failed", logged);
        }
    }

    @Override
    protected Duration rest() {
        return failure.get() == null ? WHILE_SOUND : WHILE_BROKEN;
    }

    /** Records a failure, and returns whether the store was working until now. */
    private boolean note(StoreException fault, long bytes) {
        String message = String.valueOf(fault.getMessage());
        Failure before = failure.getAndUpdate(
                old -> new Failure(message, Math.max(bytes, old == null ? SMALLEST_PROBE : old.bytes())));
        if (before == null || !before.message().equals(message)) {
            LOG.error("Work waits until this is mended: {}", message);
        }
        return before == null;
    }
}
