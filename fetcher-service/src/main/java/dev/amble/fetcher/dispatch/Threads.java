package dev.amble.fetcher.dispatch;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Bounded pools of daemon threads, which end when they are idle. */
public final class Threads {
    private static final int MOST_QUEUED = 50_000;

    private Threads() {}

    /** A thread for each job; rejects the job when {@code most} are busy. */
    static ExecutorService upTo(int most, String name) {
        return new ThreadPoolExecutor(0, most, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), named(name));
    }

    /** A few threads behind a queue; when that is full, the caller does the job. */
    public static ExecutorService queued(int threads, String name) {
        var pool = new ThreadPoolExecutor(
                threads,
                threads,
                30,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(MOST_QUEUED),
                named(name),
                new ThreadPoolExecutor.CallerRunsPolicy());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    public static ThreadFactory named(String name) {
        var factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        return factory;
    }
}
