package dev.amble.reveal.records;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Runs a job's regular expression on a site's text, and gives up before backtracking can hold the service up. */
final class Regexes {
    private static final long MOST_STEPS = 50_000_000;

    private Regexes() {}

    static Matcher matcher(String regex, String text) {
        return Pattern.compile(regex).matcher(new Metered(text));
    }

    /** The first group that took part in the match, or else all of it. */
    static String cut(MatchResult match) {
        return IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(match::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(match::group);
    }

    private static final class Metered implements CharSequence {
        private final String text;
        private long steps;

        Metered(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MOST_STEPS) {
                throw new UnreadableException("its regular expression takes too long; simplify it");
            }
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
