package dev.amble.fetcher.robots;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.wire.Exchange;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import okhttp3.CacheControl;

/** Interprets each response to a request for robots.txt (RFC 9309, section 2.3.1). */
public final class RobotsAnswers {
    /** Section 2.5. */
    @Internal
    public static final int LARGEST = 512 * 1024;

    private static final int MOST_HOPS = 5;
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration LONGEST_KEPT = Duration.ofHours(24);
    private static final Duration SHORTEST_KEPT = Duration.ofSeconds(10);

    private RobotsAnswers() {}

    static Order.Robots ask(WebUrl origin, WebUrl url, int hops, Terms terms, Instant now) {
        var request = Request.get(url, null, Tier.FILE, Request.Wants.ANYTHING);
        return new Order.Robots(origin, hops, now.plus(PATIENCE), request, terms);
    }

    /** Reads the body. An oversized file is cut at a line's end, because half a rule would change its meaning. */
    public static byte[] read(int status, InputStream body) throws IOException {
        byte[] text = status / 100 == 2 ? body.readNBytes(LARGEST) : new byte[0];
        int end = text.length;
        while (text.length == LARGEST && end > 0 && text[end - 1] != '\n' && text[end - 1] != '\r') {
            end--;
        }
        return Arrays.copyOf(text, end);
    }

    /** The next hop, or the result for the origin that asked. */
    public static Order after(Order.Robots asked, Exchange<byte[]> exchange, Instant now) {
        int status = exchange.status();
        boolean unavailable = status / 100 == 4 && status != 429 && status != 408;
        if (exchange.trouble() != null && !unavailable) return troubled(asked, exchange.trouble());
        if (status >= 500 || status == 408) {
            var why = new Reason(Cause.STATUS, "robots.txt answered " + status);
            return troubled(asked, new Outcome.Failed(why, true, 0, null));
        }
        if (exchange.partial()) {
            return troubled(asked, Outcome.Failed.forNow(Cause.STATUS, "robots.txt came only in part"));
        }
        Optional<WebUrl> target = exchange.target(asked.request().url());
        if (exchange.redirects() && target.isPresent() && asked.hops() < MOST_HOPS) {
            return ask(asked.origin(), target.get(), asked.hops() + 1, asked.terms(), now)
                    .withCookie(Requests.cookieAfter(asked, exchange.headers()));
        }
        // Any other 4xx, and a redirect that cannot be followed, allow everything.
        byte[] text = requireNonNullElse(exchange.body(), new byte[0]);
        return new Order.RobotsResult(asked, text, keptFor(CacheControl.parse(exchange.headers())), null);
    }

    public static Order.RobotsResult troubled(Order.Robots asked, Outcome trouble) {
        return new Order.RobotsResult(asked, new byte[0], Duration.ZERO, trouble);
    }

    /** Section 2.4. "Do not cache" is often a site's default for everything, and would double the requests. */
    private static Duration keptFor(CacheControl control) {
        if (control.maxAgeSeconds() <= 0) return LONGEST_KEPT;
        return Duration.ofSeconds(
                Math.max(SHORTEST_KEPT.toSeconds(), Math.min(control.maxAgeSeconds(), LONGEST_KEPT.toSeconds())));
    }
}
