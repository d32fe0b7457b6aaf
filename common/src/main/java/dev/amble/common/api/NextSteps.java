package dev.amble.common.api;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What to try after a failure whose reason names only what happened. */
@Internal
public final class NextSteps {
    private record Step(Pattern reason, String advice) {
        Step(String reason, String advice) {
            this(Pattern.compile(reason), advice);
        }
    }

    private static final List<Step> STEPS = List.of(
            new Step(
                    "connection refused|no route to host",
                    "Nothing answers at that address. Check its port and whether it is http or https, or retry when"
                            + " the site is up."),
            new Step("name not found", "Check the spelling of the address, and that this machine is online."),
            new Step(
                    "TLS handshake failed",
                    "The site may not speak https on that port. Try the address with http:// instead."),
            new Step(
                    "certificate (expired|not trusted|is for another name)",
                    "Amble takes only valid certificates. Check that the address opens in a browser without a warning."),
            new Step(
                    "answer is not HTTP|connection closed without an answer",
                    "Check the port, and whether the address should start with https:// or http://."),
            new Step(
                    "answered (404|410)\\b",
                    "The site has no such page. Open the address in a browser, and copy it from there."),
            new Step(
                    "answered (401|403)\\b",
                    "The site refuses this visitor. If the page is for members, give the job your session's cookies."),
            new Step(
                    "answered 5\\d\\d\\b|timed out|body cut short",
                    "The site is in trouble or slow. Retry the run later."),
            new Step(
                    "no pictures were found there",
                    "Give the address of the page that shows the pictures. If they appear only after signing in, give"
                            + " the job your session's cookies; for documents or films, collect files instead."));

    private NextSteps() {}

    /** @param failure an alert's message, or the reason for which a URL was skipped */
    public static Optional<String> after(String failure) {
        return STEPS.stream()
                .filter(step -> step.reason().matcher(failure).find())
                .map(Step::advice)
                .findFirst();
    }
}
