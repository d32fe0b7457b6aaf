package dev.amble.frontier.alert;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The body of a webhook call. Slack and similar services show {@code text}. */
record WebhookMessage(
        @Nullable String text, String run, @Nullable String job, String status, List<Line> alerts) {
    private static final int LINES_SHOWN = 10;

    record Line(String kind, String message, @Nullable String url) {}

    WebhookMessage withText() {
        String head = "Amble: run %s%s is %s".formatted(run, job == null ? "" : " of " + job, status);
        String lines = alerts.stream()
                .limit(LINES_SHOWN)
                .map(line -> "\n• " + line.message())
                .collect(Collectors.joining());
        String more = alerts.size() > LINES_SHOWN ? "\n… and more; see `amble show " + run + "`" : "";
        // Slack reads <!channel> and <url|label> as markup, and a message quotes the site.
        String escaped =
                (head + lines + more).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return new WebhookMessage(escaped, run, job, status, alerts);
    }
}
