package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.PrivateStack;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One frontier and then two, with a stub for the fetchers, to see whether releases wait for each other. */
class FrontiersBenchmark {
    private static final int HOSTS = 1000;
    private static final Duration PERIOD = Duration.ofSeconds(20);
    private static final String RELEASING = """
            select count(*), count(*) filter (where wait_event_type = 'Lock') from pg_stat_activity
            where xact_start is not null and (query like 'with open as%' or query like 'select host from unnest%')""";

    @Test
    void twoReleaseAtOnce() throws SQLException, InterruptedException {
        try (PrivateStack amble = PrivateStack.up("--without", "fetcher,reveal");
                var fetcher = new StubFetcher(amble);
                Connection database = DriverManager.getConnection(amble.jdbcUrl());
                PreparedStatement releasing = database.prepareStatement(RELEASING)) {
            String seeds = IntStream.range(0, HOSTS)
                    .mapToObj(n -> "'http://127.1.%d.%d/'".formatted(n / 250, n % 250 + 1))
                    .collect(Collectors.joining(","));
            amble.api().post("/api/runs", "{kind: pages, depth: 100, seeds: [" + seeds + "]}");
            Thread.sleep(PERIOD.toMillis());
            measure("one frontier", fetcher, releasing);
            amble.replica("frontier");
            Thread.sleep(PERIOD.toMillis());
            measure("two frontiers", fetcher, releasing);
        }
    }

    private static void measure(String what, StubFetcher fetcher, PreparedStatement releasing)
            throws SQLException, InterruptedException {
        long before = fetcher.answered.get();
        int busy = 0;
        int together = 0;
        int waiting = 0;
        for (long end = System.nanoTime() + PERIOD.toNanos(); System.nanoTime() < end; Thread.sleep(10)) {
            try (ResultSet row = releasing.executeQuery()) {
                row.next();
                if (row.getInt(1) > 0) busy++;
                if (row.getInt(1) > 1) together++;
                if (row.getInt(2) > 0) waiting++;
            }
        }
        long tasks = fetcher.answered.get() - before;
        assertThat(tasks).isPositive();
        Figures.print(
                what,
                "%,d tasks a second; of %d samples with a release, %d had two and %d a wait for a lock",
                tasks / PERIOD.toSeconds(),
                busy,
                together,
                waiting);
    }
}
