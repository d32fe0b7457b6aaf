package dev.amble.cli.stack;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.dao.DataAccessException;

/**
 * Detects that a stack has had no work and no HTTP request for {@code AMBLE_IDLE}. It counts requests as a servlet
 * filter of the frontier.
 */
final class IdleDetector implements Filter {
    private static final Logger LOG = LoggerFactory.getLogger(IdleDetector.class);

    private final Home home;
    private final Duration limit;
    private final AtomicInteger requests = new AtomicInteger();
    private volatile Instant lastBusy = Instant.now();
    private boolean pending = true;

    IdleDetector(Home home) {
        this.home = home;
        String setting = System.getenv().getOrDefault("AMBLE_IDLE", "");
        try {
            this.limit = DurationStyle.detectAndParse(setting.isBlank() ? "10m" : setting.strip(), ChronoUnit.SECONDS);
        } catch (IllegalArgumentException e) {
            throw new StackException("AMBLE_IDLE must be a time such as 30s, 10m or 2h, not '" + setting + "'.", e);
        }
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        requests.incrementAndGet();
        try {
            chain.doFilter(request, response);
        } finally {
            lastBusy = Instant.now();
            requests.decrementAndGet();
        }
    }

    /** Whether the stack is idle. If so, it is also marked as no longer serving. */
    boolean reached(Wiring wiring, HomeLock homeLock) {
        if (!quiet()) return false;
        boolean pendingBefore = pending;
        pending = hasPendingWork(wiring);
        if (pending || pendingBefore) { // work that ended since the last look may have ended just now
            lastBusy = Instant.now();
            return false;
        }
        // A command writes its marker and then checks the lock; the stack releases the lock and then checks the marker.
        // So at least one sees the other.
        homeLock.serve(false);
        if (quiet()) return true;
        homeLock.serve(true);
        return false;
    }

    private boolean quiet() {
        Instant since = Instant.now().minus(limit);
        return requests.get() == 0
                && lastBusy.isBefore(since)
                && UseMarker.last(home).isBefore(since);
    }

    private static boolean hasPendingWork(Wiring wiring) {
        try (var queries = new StatusQueries(wiring)) {
            return queries.hasPendingWork();
        } catch (DataAccessException e) {
            LOG.warn(
                    "Cannot tell whether work is pending: {}",
                    e.getMostSpecificCause().toString());
            return true;
        }
    }
}
