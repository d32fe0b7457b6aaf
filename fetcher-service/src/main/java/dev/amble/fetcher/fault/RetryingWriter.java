package dev.amble.fetcher.fault;

import dev.amble.common.Internal;
import dev.amble.common.service.Outages;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.springframework.core.NestedExceptionUtils;

/** Retries a database write through an outage, so that the request whose result it stores need not be repeated. */
@Internal
public final class RetryingWriter {
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** What each waiting thread waits for. */
    private final Map<Thread, String> waiting = new ConcurrentHashMap<>();

    /** Returns once the write has succeeded. Throws errors that are not transient. */
    public <T> T complete(Supplier<T> write) {
        Thread thread = Thread.currentThread();
        try {
            while (true) {
                try {
                    return write.get();
                } catch (RuntimeException e) {
                    if (!Outages.passes(e) || thread.isInterrupted()) throw e;
                    waiting.putIfAbsent(thread, "the database (" + describe(e) + ")");
                    LockSupport.parkNanos(PAUSE.toNanos());
                }
            }
        } finally {
            waiting.remove(thread);
        }
    }

    /** Describes the outage while a write is being retried. The text follows "waiting for". */
    public Optional<String> fault() {
        return waiting.isEmpty() ? Optional.empty() : waiting.values().stream().min(Comparator.naturalOrder());
    }

    /** Only the first line, because later ones can quote the row, which holds cookies. */
    public static String describe(RuntimeException fault) {
        String message = NestedExceptionUtils.getMostSpecificCause(fault).getMessage();
        return String.valueOf(message).lines().findFirst().orElse("");
    }
}
