package dev.amble.reveal.records;

import dev.amble.common.text.Regexes;
import dev.amble.reveal.limit.Budget;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Runs a job's regular expression with a cost limit. Exceeding it becomes a problem of the current entry. */
final class JobRegex {
    private JobRegex() {}

    static <T> T run(String regex, String text, Function<Matcher, T> use) {
        Budget.check();
        try {
            return Regexes.run(Pattern.compile(regex), text, use);
        } catch (Regexes.TooCostlyException e) {
            throw new UnreadableException("its regular expression " + e.getMessage());
        }
    }

    /** The first group that took part in the match, or else all of it. */
    static String cut(MatchResult match) {
        return IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(match::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(match::group);
    }
}
