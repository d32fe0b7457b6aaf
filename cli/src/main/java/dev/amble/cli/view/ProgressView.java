package dev.amble.cli.view;

import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Shows a run's progress: a redrawn bar on a terminal, and otherwise an occasional line. */
public final class ProgressView {
    private static final int BAR_CELLS = 20;
    private static final int MOST_NOTES = 5;
    private static final double SECONDS_BETWEEN_LINES = 5;
    private static final double SECONDS_BETWEEN_REPEATS = 300;

    private final Terminal terminal;
    private final boolean live;
    private final Set<String> notesSaid = new HashSet<>();
    private String lastLine = "";
    private double lastLineAt;
    private boolean wasWaiting;

    public ProgressView(Terminal terminal, boolean live) {
        this.terminal = terminal;
        this.live = live;
    }

    public void show(Progress progress) {
        RunSummary run = progress.summary();
        String seeds = run.seeds() > 1
                ? ", " + Words.figure(run.seedsDone()) + " of " + Words.count(run.seeds(), "seed") + " done"
                : "";
        String waiting =
                progress.waits().stream().findFirst().map(ProgressView::waiting).orElse("");
        String downloads = progress.downloads().stream()
                .map(download -> "; " + download.inWords())
                .collect(Collectors.joining());
        String line = Words.counts(run) + seeds + downloads + waiting;
        if (live) {
            terminal.drawBar((waiting.isEmpty() ? bar(progress) : "") + Words.span(run.seconds()) + "  " + line);
            return;
        }
        double quiet = run.seconds() - lastLineAt;
        boolean beginsToWait = !waiting.isEmpty() && !wasWaiting;
        if (beginsToWait || quiet >= (line.equals(lastLine) ? SECONDS_BETWEEN_REPEATS : SECONDS_BETWEEN_LINES)) {
            terminal.say(Words.span(run.seconds()) + ": " + line);
            lastLine = line;
            lastLineAt = run.seconds();
            wasWaiting = !waiting.isEmpty();
        }
    }

    /** Prints each note once, and only the first few: thousands of seeds may each have one. */
    public void notes(RunSummary run) {
        for (String note : run.notes()) {
            if (notesSaid.size() > MOST_NOTES || !notesSaid.add(note)) continue;
            terminal.say(
                    notesSaid.size() > MOST_NOTES
                            ? "`amble show " + run.run() + "` has further notes."
                            : "Note: " + note);
        }
    }

    public static String waiting(Progress.Wait wait) {
        boolean named = wait.host() == null || wait.what().contains(wait.host());
        return "; waiting for " + wait.what() + (named ? "" : " on " + wait.host())
                + (wait.until() == null ? "" : ", until " + Words.moment(wait.until()));
    }

    /** Without a limit or several seeds the total is unknown, so a block just moves along the bar. */
    private static String bar(Progress progress) {
        RunSummary run = progress.summary();
        Long target = progress.target();
        if (target == null && run.seeds() <= 1) {
            int at = (int) (run.seconds() * 4) % BAR_CELLS;
            return "░".repeat(at) + "█" + "░".repeat(BAR_CELLS - at - 1) + " ";
        }
        double ofItems = target == null ? 0 : (double) run.saved() / target;
        int full = (int) Math.min(BAR_CELLS, BAR_CELLS * Math.max(ofItems, (double) run.seedsDone() / run.seeds()));
        return "█".repeat(full) + "░".repeat(BAR_CELLS - full) + " ";
    }
}
