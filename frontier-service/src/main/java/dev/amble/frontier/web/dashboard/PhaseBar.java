package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Timing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A run's wall-clock time as one bar. Positions are percentages. */
record PhaseBar(List<Phase> phases, Duration least, Duration summedNetwork, Duration summedQueue) {
    record Phase(String name, Duration time, double x, double width) {
        String label() {
            return switch (name) {
                case "network" -> "downloading";
                case "reveal" -> "finding originals";
                case "scroll" -> "scrolling";
                default -> "waiting";
            };
        }

        long percent() {
            return Math.round(width);
        }
    }

    static PhaseBar of(Timing timing) {
        List<Phase> phases = new ArrayList<>();
        double x = 0;
        for (var share : List.of(
                Map.entry("network", timing.network()),
                Map.entry("reveal", timing.reveal()),
                Map.entry("scroll", timing.scroll()),
                Map.entry("wait", timing.waiting()))) {
            double width = timing.seconds() > 0 ? 100 * share.getValue() / timing.seconds() : 0;
            phases.add(new Phase(share.getKey(), NumberFormats.seconds(share.getValue()), x, width));
            x += width;
        }
        return new PhaseBar(
                phases,
                NumberFormats.seconds(timing.least()),
                NumberFormats.seconds(timing.summedNetwork()),
                NumberFormats.seconds(timing.summedQueue()));
    }
}
