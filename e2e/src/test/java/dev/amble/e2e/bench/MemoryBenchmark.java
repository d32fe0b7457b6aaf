package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code -Dpages} (75,000) of 200 endless wikis, with the whole stack in a 512 MB heap. */
class MemoryBenchmark {
    @Test
    void asTheBacklogGrows() throws IOException {
        int quarter = Integer.getInteger("pages", 75_000) / 4;
        try (PrivateStack amble = PrivateStack.asShipped("-Xms512m -Xmx512m -XX:+AlwaysPreTouch");
                ManyHosts web = ManyHosts.endless()) {
            var cpu = new CpuMeter(amble);
            String run = amble.run("pages", "--seeds", web.seeds(200, amble.folder()), "--jitter", 0, "--detach")
                    .run();
            for (int n = 1; n <= 4; n++) {
                int pages = n * quarter;
                double seconds = Figures.secondsFor(
                        () -> await().atMost(Duration.ofHours(1)).until(() -> web.pagesServed() >= pages));
                cpu.seconds();
                Figures.print(
                        "to %,d pages".formatted(pages), "%.1f s, %d MB resident", seconds, residentMegabytes(amble));
            }
            Figures.printCpu(cpu, web.pagesServed());
            Figures.printVisitedCache(amble);
            Figures.printQueries(amble, run);

            amble.amble("pause", run).succeeded();
            long urls = number(amble, "count(*) from visited");
            assertThat(urls).isGreaterThan(4L * quarter * 150);
            Figures.print("URLs met", "%,d", urls);
            for (String table : List.of("visited", "backlog")) {
                Figures.print(
                        "bytes for each in " + table,
                        "%d",
                        number(amble, "pg_total_relation_size('" + table + "')") / urls);
            }
            Figures.print(
                    "bytes for each in the whole database",
                    "%d",
                    number(amble, "pg_database_size(current_database())") / urls);
        }
    }

    private static long residentMegabytes(PrivateStack amble) {
        String status = Scratch.read(Path.of("/proc/" + amble.process().pid() + "/status"));
        return Long.parseLong(status.replaceFirst("(?s).*RssAnon:\\s*(\\d+).*", "$1")) / 1024;
    }

    private static long number(Installation amble, String select) {
        return amble.sql().sql("select " + select).query(Long.class).single();
    }
}
