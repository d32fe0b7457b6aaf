package dev.amble.common.text;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a user's regular expression on a site's text, and throws {@link TooCostlyException} before backtracking can
 * hold a service up. It counts the characters that are looked at and the choices that are tried, so the verdict is the
 * same on every machine. Only a pattern whose single steps are very slow is stopped by the clock.
 */
public final class Regexes {
    private static final long FREE_STEPS = 100_000;
    private static final long MOST_BACKTRACKING = 50_000_000;
    private static final long STEPS_A_CHARACTER = 20;
    private static final long PROBES_A_STEP = 4;
    private static final long STEPS_BETWEEN_LOOKS = 1 << 14;
    private static final Duration MOST_TIME = Duration.ofSeconds(10);

    /** Its message is a phrase for the user, to follow the name of the expression. */
    public static final class TooCostlyException extends RuntimeException {
        private TooCostlyException(String phrase) {
            super(phrase, null, false, false);
        }
    }

    private Regexes() {}

    /** Whether the pattern is anywhere in the text. */
    public static boolean finds(Pattern pattern, String text) {
        return run(pattern, text, Matcher::find);
    }

    /** Whether the pattern is all of the text. */
    public static boolean matches(Pattern pattern, String text) {
        return run(pattern, text, Matcher::matches);
    }

    public static Optional<MatchResult> first(Pattern pattern, String text) {
        return run(pattern, text, matcher -> matcher.results().findFirst());
    }

    public static List<MatchResult> all(Pattern pattern, String text, int most) {
        return run(pattern, text, matcher -> matcher.results().limit(most).toList());
    }

    /** For any other use of a matcher, which must be over when {@code use} returns. */
    public static <T> T run(Pattern pattern, String text, Function<Matcher, T> use) {
        try {
            return use.apply(
                    RegexProbes.addedTo(pattern).matcher(new Metered(text)).useTransparentBounds(true));
        } catch (StackOverflowError e) {
            // The JDK recurses once for each repeat of a group.
            throw new TooCostlyException("repeats a group too often; write a class, such as [ab]*, for (a|b)*");
        }
    }

    private static final class Metered implements CharSequence {
        private final String text;
        private long stepsLeft;
        private long probesLeft;
        private long processorAtFirstLook = -1;

        /** A short text, such as a URL, gets enough steps for a naive pattern such as {@code .*a.*b}. */
        Metered(String text) {
            this.text = text;
            long length = text.length();
            stepsLeft = FREE_STEPS
                    + STEPS_A_CHARACTER * length
                    + (long) Math.min(MOST_BACKTRACKING, 10.0 * length * length);
            probesLeft = PROBES_A_STEP * stepsLeft;
        }

        @Override
        public char charAt(int index) {
            check(--stepsLeft);
            return text.charAt(index);
        }

        /** The matcher asks at each of the {@link RegexProbes}. */
        @Override
        public int length() {
            check(--probesLeft);
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }

        private void check(long left) {
            if (left < 0 || (left % STEPS_BETWEEN_LOOKS == 0 && outOfTime())) {
                throw new TooCostlyException("takes too long; simplify it");
            }
        }

        private boolean outOfTime() {
            long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            if (processorAtFirstLook < 0) processorAtFirstLook = now;
            return now - processorAtFirstLook > MOST_TIME.toNanos();
        }
    }
}
