package dev.amble.e2e.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.capture.SegmentWriter;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.PrunableStore;
import dev.amble.e2e.harness.SeaweedFs;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The store alone: {@code -Dpages} (3,000) pages of 20 KB arrive at 300 a second, and are stored loose or packed. */
class StoreBenchmark {
    private static final int PAGES = Integer.getInteger("pages", 3000);
    private static final int PER_SECOND = 300;
    private static final HttpHead REQUEST =
            new HttpHead("GET / HTTP/1.1", List.of(new HttpHead.Field("Host", "a.test")));
    private static final HttpHead RESPONSE =
            new HttpHead("HTTP/1.1 200 OK", List.of(new HttpHead.Field("Content-Type", "text/html")));

    private long numbered;

    @Test
    void looseAndPacked(@TempDir Path folder) throws InterruptedException, ExecutionException {
        compare("folder", PrunableStore.at(folder.resolve("bodies").toString()));
        try (var s3 = new SeaweedFs(folder)) {
            compare("S3", s3.store());
        }
    }

    private void compare(String name, PrunableStore store) throws InterruptedException, ExecutionException {
        ExecutorService flights = Executors.newFixedThreadPool(16);
        try (var writer = new SegmentWriter(store.segments(), Clock.systemUTC())) {
            measure(name + ", loose", store, page -> flights.submit(() -> store.put(new ByteArrayInputStream(page))));
            measure(name + ", packed", store, page -> writer.append(captured(page)));
        } finally {
            flights.shutdown();
        }
    }

    /** After a third as many pages to warm up. */
    private void measure(String name, PrunableStore store, Function<byte[], Future<?>> keep)
            throws InterruptedException, ExecutionException {
        feed(PAGES / 3, keep);
        long filesBefore = files(store);
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long cpuBefore = system.getProcessCpuTime();
        feed(PAGES, keep);
        double seconds = (system.getProcessCpuTime() - cpuBefore) / 1e9;
        Figures.print(
                name + ", for 1,000 pages",
                "%.2f CPU seconds, %.1f new files",
                seconds * 1000 / PAGES,
                (files(store) - filesBefore) * 1000.0 / PAGES);
    }

    private void feed(int pages, Function<byte[], Future<?>> keep) throws InterruptedException, ExecutionException {
        List<Future<?>> kept = new ArrayList<>();
        long start = System.nanoTime();
        for (int n = 0; n < pages; n++) {
            LockSupport.parkNanos(start + n * 1_000_000_000L / PER_SECOND - System.nanoTime());
            kept.add(keep.apply(ByteBuffer.allocate(20_000).putLong(numbered++).array()));
        }
        for (Future<?> each : kept) each.get();
    }

    private static SegmentEntry captured(byte[] page) {
        BodyRef body = BodyRef.of(page, page.length);
        return SegmentEntry.packed(
                new CapturedExchange(
                        UUID.randomUUID(), "http://a.test/", Instant.now(), REQUEST, RESPONSE, body, false),
                page);
    }

    private static long files(PrunableStore store) {
        var sizes = new LongSummaryStatistics();
        store.measure(sizes);
        store.segments().list(segment -> sizes.accept(segment.bytes()));
        return sizes.getCount();
    }
}
