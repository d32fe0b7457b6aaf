package dev.amble.frontier.run;

import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import okhttp3.Cookie;
import okhttp3.HttpUrl;

/** Explains why a cookie file will not sign the user in. It never quotes a cookie. */
final class UnusedCookies {
    private static final int MOST_SEEDS = 100;

    private UnusedCookies() {}

    static Optional<String> warning(String file, List<String> seeds, Instant now) {
        if (seeds.size() > MOST_SEEDS) return Optional.empty();
        List<HttpUrl> sites =
                seeds.stream().map(seed -> WebUrl.stored(seed).http()).toList();
        List<Cookie> theirs = NetscapeCookies.parse(file).stream()
                .filter(cookie -> sites.stream().anyMatch(site -> isFor(cookie, site)))
                .toList();
        if (theirs.isEmpty()) {
            return Optional.of(
                    "none of the cookie file's cookies is for " + sites.get(0).host() + "; export them from that site");
        }
        return theirs.stream().allMatch(cookie -> cookie.expiresAt() <= now.toEpochMilli())
                ? Optional.of("the cookie file's cookies have expired; sign in, and export them again")
                : Optional.empty();
    }

    /** A seed may well move to www, so a cookie for that counts too. */
    private static boolean isFor(Cookie cookie, HttpUrl site) {
        String domain = "." + cookie.domain();
        String host = "." + site.host();
        return host.endsWith(domain) || domain.endsWith(host);
    }
}
