package dev.amble.frontier.kind.records;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How often a field has had a value. Records that lack it are held apart as {@code recent} until later ones show
 * whether that was chance, so that a job with two new records a night notices a collapse too.
 *
 * @param recentSince when the run with the first of the recent records started
 */
@Internal
public record FieldFill(
        String list,
        String field,
        Rate usual,
        Rate recent,
        @Nullable Instant recentSince) {
    /** A collapse must be less likely than this to be chance. */
    private static final double CHANCE = 0.001;

    private static final int FEWEST_RECORDS = 3;

    public record Rate(long seen, long filled) {
        public static final Rate NONE = new Rate(0, 0);

        Rate plus(Rate more) {
            return new Rate(seen + more.seen, filled + more.filled);
        }

        double share() {
            return seen == 0 ? 0 : (double) filled / seen;
        }
    }

    /** With the records of one more run. A good run after a collapse means that the job was mended. */
    FieldFill after(Rate run, Instant started, double minFill) {
        if (run.share() >= usual.share() / 2) {
            return new FieldFill(
                    list, field, usual.plus(run).plus(collapsed(minFill) ? Rate.NONE : recent), Rate.NONE, null);
        }
        return new FieldFill(list, field, usual, recent.plus(run), requireNonNullElse(recentSince, started));
    }

    boolean collapsed(double minFill) {
        if (recent.seen() < FEWEST_RECORDS || recent.share() >= usual.share() * minFill) return false;
        // Laplace's estimate of the usual rate, and Chernoff's bound on the chance of so few values at that rate.
        double expected = (usual.filled() + 1.0) / (usual.seen() + 2);
        double got = recent.share();
        double divergence =
                (got == 0 ? 0 : got * Math.log(got / expected)) + (1 - got) * Math.log((1 - got) / (1 - expected));
        return got < expected && Math.exp(-recent.seen() * divergence) < CHANCE;
    }
}
