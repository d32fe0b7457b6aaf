package dev.amble.e2e.bench;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a stack costs while nothing runs, and how soon a command begins and ends. */
class LatencyBenchmark {
    private static final int COMMANDS = 10;
    private static final int MINUTES_OF_REST = 4;

    @Test
    void ofCommandsAndAtRest() throws InterruptedException {
        Duration launched = Visit.now();
        try (PrivateStack amble = PrivateStack.asShipped("")) {
            Figures.print("ready, in a new home", "%.1f s", secondsBetween(launched, Visit.now()));
            var toFirst = new DoubleSummaryStatistics();
            var afterLast = new DoubleSummaryStatistics();
            for (int n = 0; n <= COMMANDS; n++) {
                try (Site site = Site.start().gallery(3)) {
                    Duration typed = Visit.now();
                    Child command = amble.start("images", site.url("/"), "--out", "out-" + n);
                    while (command.isAlive()) Thread.sleep(5);
                    Duration ended = Visit.now();
                    command.finish().succeeded();
                    List<Visit> visits = site.visits();
                    double before = secondsBetween(typed, visits.get(0).at());
                    double after = secondsBetween(visits.get(visits.size() - 1).at(), ended);
                    if (n == 0) {
                        Figures.print("a stack's first command", "%.2f s before, %.2f s after", before, after);
                    } else {
                        toFirst.accept(before);
                        afterLast.accept(after);
                    }
                }
            }
            print("from a command to its first request", toFirst);
            print("from its last request to its end", afterLast);

            for (int minute = 1; minute <= MINUTES_OF_REST; minute++) {
                var cpu = new CpuMeter(amble);
                Thread.sleep(60_000);
                Figures.print("idle, with Postgres, in minute " + minute, "%.1f%% of a core", 100 * cpu.total() / 60);
            }
        }
    }

    private static double secondsBetween(Duration from, Duration to) {
        return to.minus(from).toMillis() / 1000.0;
    }

    private static void print(String what, DoubleSummaryStatistics seconds) {
        Figures.print(
                what, "%.2f s on average, %.2f to %.2f", seconds.getAverage(), seconds.getMin(), seconds.getMax());
    }
}
