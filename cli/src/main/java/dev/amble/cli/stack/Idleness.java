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

/** Tells when a stack has had no work and no visitor for long enough. It sees visitors as a filter of the frontier. */
final class Idleness implements Filter {
    private static final Logger LOG = LoggerFactory.getLogger(Idleness.class);

    private final Home home;
    private final Duration limit;
    private final AtomicInteger visitors = new AtomicInteger();
    private volatile Instant lastBusy = Instant.now();
    private boolean owed = true;

    Idleness(Home home) {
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
        visitors.incrementAndGet();
        try {
            chain.doFilter(request, response);
        } finally {
            lastBusy = Instant.now();
            visitors.decrementAndGet();
        }
    }

    /** If so, the stack is no longer offered to commands. */
    boolean reached(Wiring wiring, Tenancy tenancy) {
        if (!quiet()) return false;
        boolean owedBefore = owed;
        owed = owesWork(wiring);
        if (owed || owedBefore) { // work that ended since the last look may have ended just now
            lastBusy = Instant.now();
            return false;
        }
        // A command marks the home and then looks; the stack withdraws and then looks. One sees the other.
        tenancy.serve(false);
        if (quiet()) return true;
        tenancy.serve(true);
        return false;
    }

    private boolean quiet() {
        Instant since = Instant.now().minus(limit);
        return visitors.get() == 0
                && lastBusy.isBefore(since)
                && Wanted.last(home).isBefore(since);
    }

    private static boolean owesWork(Wiring wiring) {
        try (var ledger = new Ledger(wiring)) {
            return ledger.owesWork();
        } catch (DataAccessException e) {
            LOG.warn(
                    "Cannot tell whether work is owed: {}",
                    e.getMostSpecificCause().toString());
            return true;
        }
    }
}
