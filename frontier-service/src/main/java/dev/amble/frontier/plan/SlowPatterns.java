package dev.amble.frontier.plan;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.text.Regexes;
import java.util.regex.Pattern;

/**
 * Runs a job's patterns on URLs, and stops running one that keeps timing out. Matching happens inside a transaction,
 * for every link of a page; {@link Regexes} limits only a single match.
 */
final class SlowPatterns {
    private static final int MOST_STALLS = 20;

    /** Keyed by identity, and kept as long as the run's plan holds the pattern. */
    private static final Cache<Pattern, Integer> STALLS =
            Caffeine.newBuilder().weakKeys().maximumSize(1000).build();

    private SlowPatterns() {}

    static boolean finds(Pattern pattern, String text, boolean inDoubt) {
        if (requireNonNullElse(STALLS.getIfPresent(pattern), 0) >= MOST_STALLS) return inDoubt;
        try {
            return Regexes.finds(pattern, text);
        } catch (Regexes.TooCostlyException e) {
            STALLS.asMap().merge(pattern, 1, Integer::sum);
            return inDoubt;
        }
    }

    static boolean hasStalled(Pattern pattern) {
        return STALLS.getIfPresent(pattern) != null;
    }
}
