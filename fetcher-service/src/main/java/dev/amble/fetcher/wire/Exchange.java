package dev.amble.fetcher.wire;

import dev.amble.common.message.Attempt;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/**
 * The result of one HTTP request.
 *
 * @param status 0 if there was no response
 * @param body what the caller kept of it
 * @param attempt absent if nothing was tried, as for a refused address
 * @param trouble an outcome that overrides or replaces the response: an error, a challenge, a 429 or the host's
 *     pause
 */
public record Exchange<B>(
        int status,
        Headers headers,
        @Nullable B body,
        @Nullable Attempt attempt,
        @Nullable Outcome trouble) {
    private static final Set<Integer> REDIRECTS = Set.of(300, 301, 302, 303, 307, 308);
    private static final Pattern RANGE_FROM_START = Pattern.compile("(?i)bytes[ =]0-(\\d{1,18})/(\\d{1,18})");

    public boolean redirects() {
        return REDIRECTS.contains(status) && location().isPresent();
    }

    /** Empty where the Location is no http or https URL, or is too long. */
    public Optional<WebUrl> target(WebUrl from) {
        return location().flatMap(from::resolve).filter(WebUrl::fits);
    }

    /** RFC 9110, section 15.3.7. A range that covers everything is as good as a 200. */
    public boolean partial() {
        if (status != 206) return false;
        Matcher range = RANGE_FROM_START.matcher(String.valueOf(headers.get("Content-Range")));
        return !range.matches() || Long.parseLong(range.group(1)) + 1 != Long.parseLong(range.group(2));
    }

    /**
     * The first non-empty Location. An empty one means the same URL, which is worth requesting only after a new cookie.
     */
    private Optional<String> location() {
        List<String> given = headers.values("Location");
        return given.stream()
                .filter(location -> !location.isEmpty())
                .findFirst()
                .or(() -> given.stream().findFirst().filter(empty -> headers.get("Set-Cookie") != null));
    }

    public boolean challenged() {
        return trouble instanceof Outcome.Failed failed && failed.why().cause() == Reason.Cause.CHALLENGE;
    }
}
