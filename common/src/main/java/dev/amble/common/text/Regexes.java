package dev.amble.common.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a user's regular expression on a site's text, and throws {@link TooCostlyException} before backtracking can
 * hold a service up. It counts the characters that are looked at, so the verdict is the same on every machine.
 */
public final class Regexes {
    private static final long FREE_STEPS = 100_000;
    private static final long MOST_BACKTRACKING = 50_000_000;
    private static final long STEPS_A_CHARACTER = 20;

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
            return use.apply(pattern.matcher(new Metered(text)));
        } catch (StackOverflowError e) {
            // The JDK recurses once for each repeat of a group.
            throw new TooCostlyException("repeats a group too often; write a class, such as [ab]*, for (a|b)*");
        }
    }

    private static final class Metered implements CharSequence {
        private final String text;
        private long stepsLeft;

        /** On a short text, such as a URL, there is room for a pattern as plainly written as {@code .*a.*b}. */
        Metered(String text) {
            this.text = text;
            long length = text.length();
            stepsLeft = FREE_STEPS
                    + STEPS_A_CHARACTER * length
                    + (long) Math.min(MOST_BACKTRACKING, 10.0 * length * length);
        }

        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) throw new TooCostlyException("takes too long; simplify it");
            return text.charAt(index);
        }

        @Override
        public int length() {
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
    }
}
