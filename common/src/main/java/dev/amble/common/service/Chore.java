package dev.amble.common.service;

import dev.amble.common.Internal;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;

/**
 * A periodic background job with its own thread, which can also be woken early. Errors are logged and the job is
 * retried.
 */
public abstract class Chore implements SmartLifecycle {
    private final Logger log = LoggerFactory.getLogger(getClass());
    private final Semaphore wakeUps = new Semaphore(0);
    private final Duration period;
    private volatile @Nullable Thread thread;
    private volatile boolean inRound;

    protected Chore(Duration period) {
        this.period = period;
    }

    protected abstract void work();

    /** The longest wait before the next round. */
    protected Duration rest() {
        return period;
    }

    /** The longest that a round may wait for one call. After that the service reports that it is not alive. */
    @Internal
    protected Duration longestWait() {
        return Duration.ofMinutes(5);
    }

    /** Null between rounds. An {@link Error} ends the thread within its round. */
    final @Nullable Thread threadInRound() {
        return inRound ? thread : null;
    }

    public final void wake() {
        wakeUps.release();
    }

    @Override
    public final void start() {
        var started = new Thread(this::loop, getClass().getSimpleName());
        started.setDaemon(true);
        thread = started;
        started.start();
    }

    @Override
    public final void stop() {
        Thread running = thread;
        thread = null;
        wake();
        try {
            if (running != null) running.join(1000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public final boolean isRunning() {
        return thread != null;
    }

    private void loop() {
        try {
            while (isRunning()) {
                wakeUps.drainPermits();
                inRound = true;
                boolean worked = worked();
                inRound = false;
                if (!worked) {
                    Thread.sleep(1000);
                } else if (isRunning()) {
                    wakeUps.tryAcquire(rest().toMillis(), TimeUnit.MILLISECONDS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean worked() {
        try {
            work();
            return true;
        } catch (RuntimeException e) {
            if (Outages.passes(e)) {
                log.warn(
                        "Will try again: {}",
                        NestedExceptionUtils.getMostSpecificCause(e).toString());
            } else {
                log.error("Failed, and will try again", e);
            }
            return false;
        }
    }
}
