package dev.amble.fetcher.wire;

import dev.amble.common.message.Attempt;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import java.util.Optional;
import java.util.Set;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/**
 * What came of one flight.
 *
 * @param status 0 where no answer came
 * @param body what the caller kept of it
 * @param attempt absent where nothing was tried, as for a refused address
 * @param trouble what overrules the answer, or stands in for it: a fault, a challenge, a 429, the host's pause
 */
public record Exchange<B>(
        int status,
        Headers headers,
        @Nullable B body,
        @Nullable Attempt attempt,
        @Nullable Outcome trouble) {
    private static final Set<Integer> REDIRECTS = Set.of(300, 301, 302, 303, 307, 308);

    public boolean redirects() {
        return REDIRECTS.contains(status) && headers.get("Location") != null;
    }

    /** Empty where the Location is no http or https URL. */
    public Optional<WebUrl> target(WebUrl from) {
        return Optional.ofNullable(headers.get("Location")).flatMap(from::resolve);
    }

    public boolean challenged() {
        return trouble instanceof Outcome.Failed failed && failed.why().cause() == Reason.Cause.CHALLENGE;
    }
}
