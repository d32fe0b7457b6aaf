package dev.amble.reveal.limit;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * Limits the memory and CPU time that the current thread spends on one body. Code whose cost depends on the body calls
 * {@link #hold} or {@link #check}, which throw {@link OverLimitException}. Outside {@link #within} they do nothing.
 *
 * <p>Any number of small reads run at once. One that outgrows its share takes more from {@link SharedMemory}.
 */
public final class Budget {
    private static final long HEAP = Runtime.getRuntime().maxMemory();
    private static final long SMALL = HEAP / 64;
    private static final long LARGE = HEAP / 8 * 3;
    private static final Duration SMALL_TIME = Duration.ofSeconds(10);
    private static final Duration LARGE_TIME = Duration.ofSeconds(30);

    private static final SharedMemory MEMORY = new SharedMemory(HEAP / 8);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final ThreadLocal<String> RUN = new ThreadLocal<>();
    private static final ThreadLocal<Budget> CURRENT = new ThreadLocal<>();

    private final Duration smallTime;
    private final SharedMemory.Claim claim = MEMORY.claimFor(RUN.get());
    private final long processorAtStart = processorNanos();
    private long nextLookAtProcessor;
    private long held;
    private boolean large;

    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    private Budget(Duration smallTime) {
        this.smallTime = smallTime;
        nextLookAtProcessor = System.nanoTime() + smallTime.toNanos();
    }

    /**
     * Runs {@code work} under a budget. A nested call shares the outer budget, and frees its own memory when it ends.
     */
    public static <T, E extends Exception> T within(Work<T, E> work) throws E {
        return within(SMALL_TIME, work);
    }

    static <T, E extends Exception> T within(Duration smallTime, Work<T, E> work) throws E {
        Budget outer = CURRENT.get();
        Budget budget = outer == null ? new Budget(smallTime) : outer;
        long before = budget.held;
        CURRENT.set(budget);
        try {
            return work.run();
        } finally {
            budget.held = before;
            if (outer == null) {
                CURRENT.remove();
                budget.claim.release();
            }
        }
    }

    /** Names the run that the readings within {@code work} belong to. */
    @Internal
    public static <T, E extends Exception> T forRun(String run, Work<T, E> work) throws E {
        RUN.set(run);
        try {
            return work.run();
        } finally {
            RUN.remove();
        }
    }

    /** Charges memory until the read ends. May block, and also checks the time. */
    public static void hold(long bytes) {
        Budget budget = CURRENT.get();
        if (budget != null) budget.spend(bytes);
    }

    /** Charges a URL's memory. A parsed URL also stores each segment, which matters only for long ones. */
    public static WebUrl hold(WebUrl url) {
        String text = url.toString();
        long length = text.length();
        long parts = length < 256 ? 0 : text.chars().filter(Budget::partsUrl).count();
        hold(250 + 3 * length + 50 * parts);
        return url;
    }

    /** Checks the time. Call it in every loop whose length depends on the body. */
    public static void check() {
        hold(0);
    }

    static boolean isLarge() {
        Budget budget = CURRENT.get();
        return budget != null && budget.large;
    }

    private void spend(long bytes) {
        held += bytes;
        if (held > LARGE) {
            throw new OverLimitException(
                    "too large to read in %d MB of memory; raise -Xmx in AMBLE_OPTS".formatted(LARGE >> 20));
        }
        if (held > SMALL) {
            claim.growTo(held - SMALL);
            large = true;
        }
        // CPU time is fair on a busy machine but slow to read, so the wall clock decides when to read it.
        if (System.nanoTime() - nextLookAtProcessor < 0) return;
        Duration allowed = large ? LARGE_TIME : smallTime;
        long left = allowed.toNanos() - (processorNanos() - processorAtStart);
        if (left <= 0) {
            throw new OverLimitException(
                    "takes more than %d s to read; if the job has selectors or patterns, simplify them"
                            .formatted(allowed.toSeconds()));
        }
        nextLookAtProcessor = System.nanoTime() + left;
    }

    private static boolean partsUrl(int c) {
        return "/&=".indexOf(c) >= 0;
    }

    private static long processorNanos() {
        return THREADS.getCurrentThreadCpuTime();
    }
}
