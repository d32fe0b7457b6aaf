package dev.amble.frontier.web.api;

import dev.amble.common.api.RunSummary;
import dev.amble.frontier.history.History;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Resolves and checks a request's arguments. */
@Component
final class RequestArguments {
    static final String PAGE_SIZE = "100";
    static final String JOB = "A job in JSON or YAML, with its variables and cookie files already resolved.";

    private static final int LARGEST_PAGE = 1000;

    private final History history;

    RequestArguments(History history) {
        this.history = history;
    }

    /** By its id, the start of its id, or {@code last}. */
    RunSummary run(String name) {
        return history.summary(runId(name)).orElseThrow(() -> noRun(name));
    }

    String runId(String name) {
        List<String> runs = history.runsCalled(text(name));
        if (runs.size() > 1) {
            throw ApiErrorHandler.badRequest(
                    "several runs start with " + name + ", such as " + String.join(", ", runs));
        }
        return runs.stream().findFirst().orElseThrow(() -> noRun(name));
    }

    private static RuntimeException noRun(String name) {
        return ApiErrorHandler.notFound(
                name.equals(History.LAST)
                        ? "there are no runs yet"
                        : "there is no run " + name + "; `amble runs` lists them");
    }

    static Set<RunSummary.Status> statuses(List<String> words) {
        return words.stream().map(RequestArguments::status).collect(Collectors.toSet());
    }

    private static RunSummary.Status status(String word) {
        return Arrays.stream(RunSummary.Status.values())
                .filter(status -> status.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> ApiErrorHandler.badRequest(
                        "status must be among " + Arrays.toString(RunSummary.Status.values())));
    }

    static int pageSize(int limit) {
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw ApiErrorHandler.badRequest("limit must lie between 1 and " + LARGEST_PAGE);
        }
        return limit;
    }

    /** Postgres cannot hold, or compare with, a text that has a NUL in it. */
    static String text(String text) {
        if (text.indexOf('\0') >= 0) throw ApiErrorHandler.badRequest("the request holds a NUL character");
        return text;
    }
}
