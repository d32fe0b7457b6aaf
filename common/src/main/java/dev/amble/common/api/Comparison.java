package dev.amble.common.api;

import java.util.List;
import java.util.Optional;

/** Compares two runs. A run that collected less is never called faster. */
public record Comparison(RunReport first, RunReport second, Verdict verdict, String conclusion) {

    /** Times that differ by less than this share count as equal, because of jitter. */
    private static final double NOISE = 0.02;

    /** Of the second run, against the first. */
    public enum Verdict {
        FASTER,
        SLOWER,
        SAME,
        NOT_COMPARABLE
    }

    /** With each run's images ranked by size, the number of ranks at which that run has the smaller image. */
    public record Smaller(long inFirst, long inSecond) {}

    public static Comparison of(RunReport first, RunReport second, Smaller smaller) {
        boolean secondQuicker = second.timing().seconds() <= first.timing().seconds();
        RunReport quick = secondQuicker ? second : first;
        RunReport slow = secondQuicker ? first : second;
        Optional<String> objection =
                objection(quick.summary(), slow.summary(), secondQuicker ? smaller.inSecond() : smaller.inFirst());
        if (objection.isPresent()) {
            return new Comparison(first, second, Verdict.NOT_COMPARABLE, "Not comparable: " + objection.get() + ".");
        }
        double gain = 1 - quick.timing().seconds() / slow.timing().seconds();
        if (!(gain >= NOISE)) return new Comparison(first, second, Verdict.SAME, "Both took about the same time.");
        String conclusion = "%s is faster: it took %d%% less time, and collected no less."
                .formatted(quick.summary().run(), Math.round(100 * gain));
        return new Comparison(first, second, secondQuicker ? Verdict.FASTER : Verdict.SLOWER, conclusion);
    }

    private static Optional<String> objection(RunSummary quick, RunSummary slow, long smallerImages) {
        for (RunSummary run : List.of(quick, slow)) {
            if (run.endedAt() == null) return Optional.of(run.run() + " has not ended");
        }
        if (quick.kind() != slow.kind()) return Optional.of("they collected different kinds of item");
        if (quick.saved() < slow.saved()) {
            return Optional.of("%s took less time, but saved %d items against %d"
                    .formatted(quick.run(), quick.saved(), slow.saved()));
        }
        if (smallerImages > 0) {
            return Optional.of("%s took less time, but %d of its images have a lower resolution"
                    .formatted(quick.run(), smallerImages));
        }
        return Optional.empty();
    }
}
