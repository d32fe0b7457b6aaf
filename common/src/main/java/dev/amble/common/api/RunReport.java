package dev.amble.common.api;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The details that {@code amble show} prints. Each tally holds its commonest values, commonest first.
 *
 * @param foundBy the steps that found the originals
 * @param stops why the units stopped
 * @param skips why URLs were given up
 * @param leftOutReasons why URLs were left out
 */
public record RunReport(
        RunSummary summary,
        Timing timing,
        @Nullable Sizes sizes,
        List<Tally> foundBy,
        List<Tally> stops,
        List<Tally> skips,
        List<Tally> leftOutReasons) {

    /** A server of an earlier release sends no {@code leftOutReasons}. */
    public RunReport {
        leftOutReasons = requireNonNullElse(leftOutReasons, List.of());
    }

    public RunReport(
            RunSummary summary,
            Timing timing,
            @Nullable Sizes sizes,
            List<Tally> foundBy,
            List<Tally> stops,
            List<Tally> skips) {
        this(summary, timing, sizes, foundBy, stops, skips, List.of());
    }

    /** The longer sides of the saved images, and how many of them stayed thumbnail-sized. */
    public record Sizes(int smallestPx, int medianPx, int largestPx, long small) {}

    public record Tally(String what, long count, @Nullable String example) {}
}
