package dev.amble.fetcher.asset;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import okhttp3.CacheControl;
import okhttp3.Headers;

/** RFC 9111, section 4.2. */
final class CacheLifetime {
    private static final Duration LONGEST_GUESS = Duration.ofDays(1);
    private static final Duration LONGEST = Duration.ofDays(30);

    private CacheLifetime() {}

    /** How much longer the response may be used without a new request; zero if it is stale. */
    static Duration left(Headers headers, Instant now) {
        CacheControl control = CacheControl.parse(headers);
        if (control.noStore() || control.noCache()) return Duration.ZERO;
        String age = requireNonNullElse(headers.get("Age"), "");
        Duration left = lifetime(headers, control, requireNonNullElse(headers.getInstant("Date"), now))
                .minusSeconds(age.matches("\\d{1,10}") ? Long.parseLong(age) : 0);
        return left.isNegative() ? Duration.ZERO : Collections.min(List.of(left, LONGEST));
    }

    private static Duration lifetime(Headers headers, CacheControl control, Instant date) {
        if (control.maxAgeSeconds() >= 0) return Duration.ofSeconds(control.maxAgeSeconds());
        if (headers.get("Expires") != null) {
            return Duration.between(date, requireNonNullElse(headers.getInstant("Expires"), date));
        }
        // Section 4.2.2: a tenth of the time since it was last modified.
        Instant modified = requireNonNullElse(headers.getInstant("Last-Modified"), date);
        return Collections.min(List.of(Duration.between(modified, date).dividedBy(10), LONGEST_GUESS));
    }
}
