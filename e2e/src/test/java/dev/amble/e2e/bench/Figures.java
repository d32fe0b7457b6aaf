package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.StoreStatus;
import dev.amble.e2e.harness.Installation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What several benchmarks measure, and how they print it. */
final class Figures {
    private Figures() {}

    static void print(String what, String format, Object... values) {
        System.out.printf(Locale.ROOT, "%-52s %s%n", what, String.format(Locale.ROOT, format, values));
    }

    static double secondsFor(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static void printCpu(CpuMeter cpu, long pages) {
        print("CPU seconds for 1,000 pages", "%.2f", cpu.total() * 1000 / pages);
        cpu.seconds()
                .forEach((part, seconds) ->
                        print("  " + part.name().toLowerCase(Locale.ROOT), "%.2f", seconds * 1000 / pages));
    }

    /** On S3 each group is one PUT. */
    static void printStore(Installation amble, long pages) {
        StoreStatus store = amble.api().get("/api/store").as(StoreStatus.class);
        double groups = amble.api()
                .get("/actuator/prometheus")
                .text()
                .lines()
                .filter(line -> line.startsWith("amble_store_groups_total"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
        print(
                "store, for 1,000 pages",
                "%.1f files, %.0f syncs",
                (store.files() + store.segments()) * 1000.0 / pages,
                groups * 1000 / pages);
    }

    static void printVisitedCache(Installation amble) {
        String metrics = amble.api().get("/actuator/prometheus").text();
        double cached = lookUps(metrics, "cached");
        double repeated = cached + lookUps(metrics, "stored");
        double all = repeated + lookUps(metrics, "new");
        print(
                "visited cache",
                "%.1f%% of %,.0f look-ups; %.1f%% of the %,.0f repeated ones",
                100 * cached / all,
                all,
                100 * cached / repeated,
                repeated);
    }

    /** The second time, so that loading classes is left out. */
    static void printQueries(Installation amble, String run) {
        Map<String, Runnable> queries = new LinkedHashMap<>();
        queries.put("amble runs", () -> amble.amble("runs").succeeded());
        queries.put("amble show", () -> amble.amble("show", run).succeeded());
        for (String page : List.of("/", "/runs/" + run, "/hosts")) {
            queries.put(
                    "dashboard " + page,
                    () -> assertThat(amble.api().get(page).status()).isEqualTo(200));
        }
        queries.forEach((name, query) -> {
            query.run();
            print(name, "%.2f s", secondsFor(query));
        });
    }

    private static double lookUps(String metrics, String answer) {
        Matcher line = Pattern.compile("amble_visited_lookups_total\\{answer=\"" + answer + "\"} (\\S+)")
                .matcher(metrics);
        assertThat(line.find()).as("a count of look-ups answered %s", answer).isTrue();
        return Double.parseDouble(line.group(1));
    }
}
