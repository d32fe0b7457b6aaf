package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okhttp3.Interceptor;
import okhttp3.Response;

/** RFC 9110, section 10.2.3: seconds, or a date. */
final class RetryAfter {
    static final String HIDDEN = "Amble-Retry-After";

    private static final String NAME = "Retry-After";
    private static final Duration LONGEST = Duration.ofDays(7);
    private static final Pattern SECONDS = Pattern.compile("\\d+(\\.\\d+)?");

    private RetryAfter() {}

    /** Renames the header, because OkHttp resends on "Retry-After: 0", and throws on a number beyond an int. */
    static Response hide(Interceptor.Chain chain) throws IOException {
        Response response = chain.proceed(chain.request());
        String value = response.header(NAME);
        if (value == null) return response;
        Headers.Builder renamed =
                response.headers().newBuilder().removeAll(NAME).addUnsafeNonAscii(HIDDEN, value);
        return response.newBuilder().headers(renamed.build()).build();
    }

    /** Empty where the header is missing, unreadable or in the past. */
    static Optional<Duration> of(Headers headers, Instant now) {
        String value = headers.get(HIDDEN);
        if (value == null) return Optional.empty();
        if (SECONDS.matcher(value).matches()) {
            double seconds = Math.min(Double.parseDouble(value), (double) LONGEST.toSeconds());
            return Optional.of(Duration.ofSeconds((long) Math.ceil(seconds)));
        }
        Instant until = headers.getInstant(HIDDEN);
        if (until == null) return Optional.empty();
        // Measured by the site's own clock, which may differ from ours.
        Duration wait = Duration.between(requireNonNullElse(headers.getInstant("Date"), now), until);
        return wait.isNegative() ? Optional.empty() : Optional.of(Collections.min(List.of(wait, LONGEST)));
    }
}
