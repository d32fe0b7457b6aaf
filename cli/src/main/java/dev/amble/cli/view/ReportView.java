package dev.amble.cli.view;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.api.Comparison;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.Timing;
import dev.amble.common.api.UnitReport;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What {@code show}, {@code --timing} and {@code compare} print. */
public final class ReportView {
    private static final List<String> PHASES = List.of("network", "wait", "scroll", "reveal");

    private final Terminal terminal;

    public ReportView(Terminal terminal) {
        this.terminal = terminal;
    }

    public void report(RunReport report) {
        timing(report);
        RunReport.Sizes sizes = report.sizes();
        if (sizes != null) {
            terminal.print("");
            terminal.print("Longer sides: %d to %d px, median %d px. %s stayed small."
                    .formatted(
                            sizes.smallestPx(),
                            sizes.largestPx(),
                            sizes.medianPx(),
                            Words.count(sizes.small(), "image")));
        }
        tally("Found by", report.foundBy(), false);
        tally("Stopped because", report.stops(), false);
        tally("Skipped because", report.skips(), true);
        tally("Left out because", report.leftOutReasons(), true);
    }

    public void units(List<UnitReport> units, long all) {
        var table = new Table("Seed", "Saved", "Skipped", "Requests", "Time", "State");
        for (UnitReport unit : units) {
            table.row(
                    Words.clipped(unit.seed(), 60),
                    unit.saved(),
                    unit.skipped(),
                    unit.requests(),
                    Words.seconds(unit.timing().seconds()),
                    requireNonNullElse(unit.stopReason(), unit.state()));
        }
        terminal.print("");
        table.printTo(terminal);
        if (all > units.size()) terminal.print("… and " + Words.figure(all - units.size()) + " more in history.units.");
    }

    public void comparison(Comparison comparison) {
        RunReport first = comparison.first();
        RunReport second = comparison.second();
        var table = new Table("", first.summary().run(), second.summary().run(), "Change");
        table.row("Status", first.summary().status(), second.summary().status(), "");
        countRow(table, "Saved", first.summary().saved(), second.summary().saved());
        countRow(table, "Requests", first.summary().requests(), second.summary().requests());
        if (first.sizes() != null && second.sizes() != null) {
            countRow(
                    table,
                    "Smallest, px",
                    first.sizes().smallestPx(),
                    second.sizes().smallestPx());
            countRow(
                    table,
                    "Median, px",
                    first.sizes().medianPx(),
                    second.sizes().medianPx());
            countRow(
                    table, "Stayed small", first.sizes().small(), second.sizes().small());
        }
        timeRow(table, "Wall clock", first.timing().seconds(), second.timing().seconds());
        long[] before = tenths(first.timing());
        long[] after = tenths(second.timing());
        for (int phase = 0; phase < PHASES.size(); phase++) {
            timeRow(table, "  " + PHASES.get(phase), before[phase] / 10.0, after[phase] / 10.0);
        }
        timeRow(table, "Least allowed", first.timing().least(), second.timing().least());
        table.row("Per item", perItem(first), perItem(second), "");
        table.printTo(terminal);
        terminal.print("");
        terminal.print(comparison.conclusion());
    }

    /** The shares in tenths of a second, rounded as running totals so that the printed figures add up too. */
    static long[] tenths(Timing timing) {
        long whole = Math.round(10 * timing.seconds());
        long toReveal = Math.min(whole, Math.round(10 * timing.reveal()));
        long toScroll = Math.min(whole, Math.round(10 * (timing.reveal() + timing.scroll())));
        long toNetwork = Math.min(whole, Math.round(10 * (timing.reveal() + timing.scroll() + timing.network())));
        return new long[] {toNetwork - toScroll, whole - toNetwork, toScroll - toReveal, toReveal};
    }

    private void timing(RunReport report) {
        Timing timing = report.timing();
        long[] tenths = tenths(timing);
        long whole = Arrays.stream(tenths).sum();
        var table = new Table("Wall clock (adds up)", Words.seconds(whole / 10.0), "");
        for (int phase = 0; phase < PHASES.size(); phase++) {
            table.row(
                    "  " + PHASES.get(phase),
                    Words.seconds(tenths[phase] / 10.0),
                    Math.round(100.0 * tenths[phase] / Math.max(whole, 1)) + "%");
        }
        terminal.print("");
        table.printTo(terminal);
        terminal.print("Summed over parallel requests, and so no share of it: %s in flight, %s queued."
                .formatted(Words.seconds(timing.summedNetwork()), Words.seconds(timing.summedQueue())));
        if (timing.least() > 0) {
            terminal.print(String.format(
                    Locale.ROOT,
                    "The spacing rule allowed these requests in %s at the least; the run took %.2f times that.",
                    Words.seconds(timing.least()),
                    timing.seconds() / timing.least()));
        }
        if (report.summary().saved() > 0) {
            terminal.print(perItem(report) + " per " + Words.noun(report.summary()) + ".");
        }
    }

    private void tally(String heading, List<RunReport.Tally> tally, boolean examples) {
        if (tally.isEmpty()) return;
        var table = new Table(heading, "", examples ? "For example" : "");
        tally.forEach(row -> table.row("  " + row.what(), Words.figure(row.count()), examples ? row.example() : ""));
        terminal.print("");
        table.printTo(terminal);
    }

    private static String perItem(RunReport report) {
        long saved = report.summary().saved();
        return saved == 0
                ? ""
                : String.format(Locale.ROOT, "%.3f s", report.timing().seconds() / saved);
    }

    private static void countRow(Table table, String what, long first, long second) {
        table.row(what, first, second, first == second ? "" : String.format(Locale.ROOT, "%+d", second - first));
    }

    private static void timeRow(Table table, String what, double first, double second) {
        double change = (Math.round(10 * second) - Math.round(10 * first)) / 10.0;
        table.row(
                what,
                Words.seconds(first),
                Words.seconds(second),
                change == 0 ? "" : String.format(Locale.ROOT, "%+.1f s", change));
    }
}
