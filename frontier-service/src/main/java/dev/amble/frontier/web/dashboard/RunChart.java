package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.RunSummary;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** The items that each of a job's runs saved, as bars from the oldest to the newest. Positions are percentages. */
record RunChart(List<Bar> bars, long most, Instant from) {
    /** So that a run which saved nothing still shows its status. */
    private static final double LEAST_HEIGHT = 3;

    record Bar(RunSummary run, double x, double width, double y, double height) {
        String day() {
            return run.startedAt().truncatedTo(ChronoUnit.MINUTES).toString();
        }
    }

    static RunChart of(List<RunSummary> newestFirst, int places) {
        long most = newestFirst.stream().mapToLong(RunSummary::saved).max().orElse(0);
        double place = 100.0 / places;
        List<Bar> bars = new ArrayList<>();
        for (int n = 0; n < newestFirst.size(); n++) {
            RunSummary run = newestFirst.get(newestFirst.size() - 1 - n);
            double height = Math.max(LEAST_HEIGHT, 100.0 * run.saved() / Math.max(1, most));
            bars.add(new Bar(run, n * place, 0.75 * place, 100 - height, height));
        }
        return new RunChart(bars, most, bars.get(0).run().startedAt());
    }
}
