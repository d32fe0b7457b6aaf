package dev.amble.fetcher.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.Cookie;

/** The cookies of one site, oldest first (RFC 6265bis, sections 5.7 and 5.8). SameSite is not applied. */
public record Jar(List<Cookie> cookies) {
    public static final Jar EMPTY = new Jar(List.of());

    private static final int MOST_COOKIES = 180;
    private static final int LARGEST_COOKIE = 4096;
    private static final Duration LONGEST_LIFE = Duration.ofDays(400);

    /** With the cookies that an answer from {@code url} set. */
    Jar withAnswer(WebUrl url, List<Cookie> received, Instant now) {
        long latest = now.plus(LONGEST_LIFE).toEpochMilli();
        return with(
                received.stream()
                        .filter(fresh -> url.isHttps()
                                || cookies.stream()
                                        .noneMatch(old -> old.expiresAt() > now.toEpochMilli() && overlays(fresh, old)))
                        .map(fresh -> fresh.persistent() && fresh.expiresAt() > latest
                                ? fresh.newBuilder().expiresAt(latest).build()
                                : fresh)
                        .toList(),
                now);
    }

    /** Returns an equal jar when nothing worth storing has changed. */
    Jar with(List<Cookie> received, Instant now) {
        long millis = now.toEpochMilli();
        Map<List<String>, Cookie> byName = new LinkedHashMap<>();
        cookies.forEach(cookie -> byName.put(key(cookie), cookie));
        for (Cookie cookie : received) {
            if ((cookie.name() + cookie.value()).getBytes(UTF_8).length > LARGEST_COOKIE) continue;
            byName.merge(
                    key(cookie),
                    cookie,
                    (old, fresh) ->
                            barelyRenews(old, fresh, millis) || deletesAnother(old, fresh, millis) ? old : fresh);
        }
        List<Cookie> live = new ArrayList<>(byName.values());
        live.removeIf(cookie -> cookie.expiresAt() <= millis);
        // The oldest go first, and secure ones last.
        live.stream()
                .sorted(Comparator.comparing(Cookie::secure))
                .limit(Math.max(0, live.size() - MOST_COOKIES))
                .toList()
                .forEach(live::remove);
        return new Jar(List.copyOf(live));
    }

    /** Longer paths first. */
    List<Cookie> sentTo(WebUrl url, Instant now) {
        if (cookies.isEmpty()) return List.of();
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

    /**
     * The RFC adds the host-only flag. But cookie files often have that wrong, and the user's stale cookie would then be
     * sent ahead of the one with which the site renewed it.
     */
    private static List<String> key(Cookie cookie) {
        return List.of(cookie.name(), cookie.domain(), cookie.path());
    }

    /** Sites that move a cookie between the host and its domain set the new one and delete the old. */
    private static boolean deletesAnother(Cookie old, Cookie fresh, long now) {
        return fresh.expiresAt() <= now && old.hostOnly() != fresh.hostOnly();
    }

    /** An answer without TLS may not replace or shadow a secure cookie. */
    private static boolean overlays(Cookie fresh, Cookie old) {
        String folder = old.path().endsWith("/") ? old.path() : old.path() + "/";
        return old.secure()
                && old.name().equals(fresh.name())
                && (isWithin(old.domain(), fresh.domain()) || isWithin(fresh.domain(), old.domain()))
                && (fresh.path().equals(old.path()) || fresh.path().startsWith(folder));
    }

    private static boolean isWithin(String host, String domain) {
        return ("." + host).endsWith("." + domain);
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
