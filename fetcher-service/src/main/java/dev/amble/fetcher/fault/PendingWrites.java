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

/** Stores what an answer brought. While the database is away it repeats the write, so that the request need not be. */
@Internal
public final class PendingWrites {
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** What each waiting thread waits for. */
    private final Map<Thread, String> waiting = new ConcurrentHashMap<>();

    /** Returns once the write has succeeded. A fault that waiting would not mend is thrown. */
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

    /** Present while a write waits, in words that complete "waiting for". */
    public Optional<String> fault() {
        return waiting.isEmpty() ? Optional.empty() : waiting.values().stream().min(Comparator.naturalOrder());
    }

    /** The first line only: further ones can quote the row, and cookies are secret. */
    private static String describe(RuntimeException fault) {
        String message = NestedExceptionUtils.getMostSpecificCause(fault).getMessage();
        return String.valueOf(message).lines().findFirst().orElse("");
    }
}
