package dev.amble.reveal.records;

import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.EvaluationListener;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.spi.json.JsonSmartJsonProvider;
import dev.amble.reveal.limit.Budget;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a job's JSONPath so that neither a deep scan nor a filter's regular expression can hold the service up. */
final class JsonPaths {
    private static final Pattern FILTER_REGEX = Pattern.compile("=~\\s*/((?:[^/\\\\]++|\\\\.)*+)/([dixmsuU]*)");

    private static final Configuration METERED = Configuration.builder()
            .jsonProvider(new JsonSmartJsonProvider() {
                /** Asked at every step of a walk. */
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
        for (Matcher filter = FILTER_REGEX.matcher(written); filter.find(); ) {
            rehearse("(?" + filter.group(2) + ")" + filter.group(1), json);
        }
        return Budget.within(() -> path.read(json, METERED));
    }

    /** Nothing can stop the library's own run of a regular expression, so a bounded one over every text goes first. */
    private static void rehearse(String regex, @Nullable Object json) {
        if (json instanceof Map<?, ?> object) {
            object.values().forEach(value -> rehearse(regex, value));
        } else if (json instanceof List<?> array) {
            array.forEach(value -> rehearse(regex, value));
        } else if (json != null) {
            JobRegex.run(regex, json.toString(), Matcher::matches);
        }
    }
}
