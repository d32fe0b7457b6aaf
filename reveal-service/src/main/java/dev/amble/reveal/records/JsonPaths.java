package dev.amble.reveal.records;

import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.EvaluationListener;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.spi.json.JsonSmartJsonProvider;
import dev.amble.reveal.limit.Budget;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a job's JSONPath within the budget, including deep scans and the regular expressions in filters. */
final class JsonPaths {
    private static final String REGEX = "/((?:[^/\\\\]++|\\\\.)*+)/([a-zA-Z]*+)";

    /** A regular expression may stand on either side of its operator. */
    private static final List<Pattern> FILTER_REGEXES =
            List.of(Pattern.compile("=~\\s*" + REGEX), Pattern.compile("(?<=[\\s(&|!])" + REGEX + "\\s*=~"));

    private static final Pattern QUOTED = Pattern.compile("'((?:[^'\\\\]++|\\\\.)*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    /** These operators compare all pairs of two arrays, with no hook for a budget check. */
    private static final Pattern ARRAY_COMPARISON = Pattern.compile("(?i)\\b(subsetof|anyof|noneof)\\s*+[@$]");

    private static final int LONGEST_COMPARED_ARRAY = 10_000;

    private static final Configuration METERED = Configuration.builder()
            .jsonProvider(new JsonSmartJsonProvider() {
                /** Called at every step of a traversal. */
                @Override
                public boolean isMap(Object value) {
                    Budget.check();
                    return super.isMap(value);
                }
            })
            .evaluationListener(result -> {
                Budget.hold(100L + result.path().length());
                return EvaluationListener.EvaluationContinuation.CONTINUE;
            })
            .build();

    private JsonPaths() {}

    static @Nullable Object read(JsonPath path, String written, Object json) {
        for (Pattern regex : FILTER_REGEXES) {
            regex.matcher(written).results().forEach(filter -> testCost(filter, written, json));
        }
        if (ARRAY_COMPARISON.matcher(written).find()) visit(json, JsonPaths::checkLength);
        return Budget.within(() -> path.read(json, METERED));
    }

    /** The library's own regex match cannot be interrupted, so a bounded match on every text runs first. */
    private static void testCost(MatchResult filter, String written, Object json) {
        String regex = "(?" + filter.group(2).replaceAll("[^dixmsuU]", "") + ")" + filter.group(1);
        List<String> literals =
                QUOTED.matcher(written).results().map(JobRegex::cut).toList();
        visit(List.of("", literals, json), value -> {
            if (value instanceof Map || value instanceof List) return;
            JobRegex.run(regex, value.toString(), Matcher::matches);
        });
    }

    private static void checkLength(Object value) {
        if (value instanceof List<?> array && array.size() > LONGEST_COMPARED_ARRAY) {
            throw new UnreadableException("compares two arrays, which takes too long with one of over 10,000 values");
        }
    }

    private static void visit(@Nullable Object json, Consumer<Object> each) {
        if (json == null) return;
        Budget.check();
        each.accept(json);
        if (json instanceof Map<?, ?> object) object.values().forEach(value -> visit(value, each));
        if (json instanceof List<?> array) array.forEach(value -> visit(value, each));
    }
}
