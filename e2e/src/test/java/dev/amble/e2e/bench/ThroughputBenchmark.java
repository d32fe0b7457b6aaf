package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.PrivateStack;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** 20 pages from each of {@code -Dhosts} (3,000), on a stack that has just started, and then their replay. */
class ThroughputBenchmark {
    private static final int PAGES = 20;

    @Test
    void acrossThousandsOfHosts() throws IOException, InterruptedException {
        int hosts = Integer.getInteger("hosts", 3000);
        try (PrivateStack amble = PrivateStack.asShipped("");
                ManyHosts web = ManyHosts.withPages(PAGES)) {
            var cpu = new CpuMeter(amble);
            var seeds = web.seeds(hosts, amble.folder());
            Child command = amble.start("pages", "--seeds", seeds, "--jitter", 0, "--json");
            while (command.isAlive()) {
                cpu.seconds();
                Thread.sleep(2000);
            }
            RunSummary run = command.finish().summary();

            assertThat(run.saved()).isEqualTo(web.pagesServed()).isEqualTo((long) hosts * PAGES);
            Figures.print(
                    "%,d pages".formatted(run.saved()),
                    "%.1f s, %.0f a second",
                    run.seconds(),
                    run.saved() / run.seconds());
            Figures.printCpu(cpu, run.saved());
            Figures.printVisitedCache(amble);
            Figures.printStore(amble, run.saved());
            Figures.printQueries(amble, run.run());

            double cpuBefore = cpu.total();
            RunSummary replay = amble.run("pages", "--seeds", seeds, "--replay", run.run());
            assertThat(replay.saved()).isEqualTo(run.saved()).isEqualTo(web.pagesServed());
            Figures.print(
                    "replay",
                    "%.1f s, %.0f a second, %.2f CPU seconds for 1,000 pages",
                    replay.seconds(),
                    replay.saved() / replay.seconds(),
                    (cpu.total() - cpuBefore) * 1000 / replay.saved());
        }
    }
}
