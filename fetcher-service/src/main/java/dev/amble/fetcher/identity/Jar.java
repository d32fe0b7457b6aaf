package dev.amble.fetcher.identity;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.Cookie;

/** The cookies of one site, oldest first (RFC 6265, sections 5.3 and 5.4). */
public record Jar(List<Cookie> cookies) {
    public static final Jar EMPTY = new Jar(List.of());

    private static final int MOST_COOKIES = 180;
    private static final int LARGEST_COOKIE = 4096;

    /** Returns an equal jar when nothing worth storing has changed. */
    Jar with(List<Cookie> received, Instant now) {
        long millis = now.toEpochMilli();
        Map<List<String>, Cookie> byName = new LinkedHashMap<>();
        cookies.forEach(cookie -> byName.put(key(cookie), cookie));
        for (Cookie cookie : received) {
            if (cookie.name().length() + cookie.value().length() > LARGEST_COOKIE) continue;
            byName.merge(key(cookie), cookie, (old, fresh) -> barelyRenews(old, fresh, millis) ? old : fresh);
        }
        List<Cookie> live = byName.values().stream()
                .filter(cookie -> cookie.expiresAt() > millis)
                .toList();
        return new Jar(live.subList(Math.max(0, live.size() - MOST_COOKIES), live.size()));
    }

    /** Longer paths first. */
    List<Cookie> sentTo(WebUrl url, Instant now) {
        return cookies.stream()
                .filter(cookie -> cookie.matches(url.http()) && cookie.expiresAt() > now.toEpochMilli())
                .sorted(Comparator.comparingInt(cookie -> -cookie.path().length()))
                .toList();
    }

    String toJson() {
        return Json.write(cookies.stream().map(Stored::of).toList());
    }

    static Jar fromJson(String json) {
        return new Jar(
                Stream.of(Json.read(json, Stored[].class)).map(Stored::cookie).toList());
    }

    @Override
    public String toString() {
        return "Jar[secret]";
    }

    private static List<String> key(Cookie cookie) {
        return List.of(cookie.name(), cookie.domain(), cookie.path());
    }

    /** Many sites extend a cookie's expiry with every response, which would cost a database write each time. */
    private static boolean barelyRenews(Cookie old, Cookie fresh, long now) {
        long gained = fresh.expiresAt() - old.expiresAt();
        return old.value().equals(fresh.value())
                && old.secure() == fresh.secure()
                && old.hostOnly() == fresh.hostOnly()
                && gained >= 0
                && gained < (old.expiresAt() - now) / 10;
    }

    record Stored(
            String name, String value, String domain, String path, long expiresAt, boolean hostOnly, boolean secure) {
        static Stored of(Cookie c) {
            return new Stored(c.name(), c.value(), c.domain(), c.path(), c.expiresAt(), c.hostOnly(), c.secure());
        }

        Cookie cookie() {
            var cookie = new Cookie.Builder().name(name).value(value).path(path).expiresAt(expiresAt);
            if (secure) cookie.secure();
            return (hostOnly ? cookie.hostOnlyDomain(domain) : cookie.domain(domain)).build();
        }
    }
}
