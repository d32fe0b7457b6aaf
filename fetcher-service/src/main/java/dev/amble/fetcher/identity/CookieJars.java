package dev.amble.fetcher.identity;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.message.Order;
import dev.amble.common.message.Terms;
import dev.amble.common.url.Host;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import okhttp3.Cookie;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores cookies by jar and site. Several fetchers may update one site's row, so a write that conflicts is retried. */
public final class CookieJars {
    private final JdbcClient jdbc;
    private final Time time;
    private final Cache<Key, Copy> copies = Caffeine.newBuilder()
            .maximumWeight(100_000)
            .<Key, Copy>weigher((key, copy) -> 2 + copy.jar().cookies().size())
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();
    private final Cache<List<String>, Map<String, List<Cookie>>> usersCookies =
            Caffeine.newBuilder().maximumSize(64).build();

    private record Key(String jar, String site, String run, Instant resumedAt) {}

    /**
     * @param version of the row, or 0 where there is none
     * @param heard the newest version that a task had named when this was read
     * @param source identifies the user's cookie file that it started from; empty for none
     */
    private record Copy(Jar jar, long version, long heard, String source) {}

    public CookieJars(JdbcClient jdbc, Time time) {
        this.jdbc = jdbc;
        this.time = time;
    }

    public List<Cookie> sentWith(Order order, Identity identity) {
        return copy(key(order, identity), order.terms())
                .jar()
                .sentTo(order.request().url(), time.now());
    }

    /** Stores the cookies that the response set. Returns the jar's version, to publish with the outcome. */
    public long keep(Order order, Identity identity, Headers answer) {
        long heard = order.terms().cookieVersion();
        List<Cookie> received = SetCookies.of(order.request().url(), answer);
        if (received.isEmpty()) return heard;
        Key key = key(order, identity);
        for (Copy copy = copy(key, order.terms()); ; copy = load(key, heard)) {
            Jar changed = copy.jar().withAnswer(order.request().url(), received, time.now());
            if (changed.equals(copy.jar())) return Math.max(heard, copy.version());
            Optional<Long> version = write(key, changed, copy);
            if (version.isPresent()) {
                remember(key, new Copy(changed, version.get(), Math.max(heard, version.get()), copy.source()));
                return version.get();
            }
        }
    }

    /** Deletes the jars that no run, session or job refers to. */
    public void prune() {
        jdbc.sql("""
                delete from cookie_jar c
                where not exists (select from run_access a where a.jar = c.jar)
                  and not exists (select from session s where s.jar = c.jar)
                  and not exists (select from job j where 'job:' || j.name = c.jar)""").update();
    }

    private static Key key(Order order, Identity identity) {
        Terms terms = order.terms();
        return new Key(identity.jar(), order.request().url().host().site(), terms.run(), terms.resumedAt());
    }

    private Copy copy(Key key, Terms terms) {
        Copy copy = copies.getIfPresent(key);
        return copy != null && copy.heard() >= terms.cookieVersion() ? copy : load(key, terms.cookieVersion());
    }

    private Copy load(Key key, long heard) {
        record Row(@Nullable String cookies, long version, boolean current, String source) {}
        Row row = jdbc.sql("""
                select c.cookies, coalesce(c.version, 0), coalesce(c.source = s.source, false), s.source
                from (select coalesce(max(version || ':' || md5(cookies)), '') as source from session where jar = :jar) s
                left join cookie_jar c on c.jar = :jar and c.site = :site""")
                .param("jar", key.jar())
                .param("site", key.site())
                .query((r, number) -> new Row(r.getString(1), r.getLong(2), r.getBoolean(3), r.getString(4)))
                .single();
        Jar jar = row.current() ? Jar.fromJson(requireNonNull(row.cookies())) : imported(key, row.source());
        var copy = new Copy(jar, row.version(), Math.max(heard, row.version()), row.source());
        remember(key, copy);
        return copy;
    }

    private void remember(Key key, Copy copy) {
        copies.asMap().merge(key, copy, (old, fresh) -> old.version() > fresh.version() ? old : fresh);
    }

    /** New cookies from the user replace all that the site had set under the old ones. */
    private Jar imported(Key key, String source) {
        if (source.isEmpty()) return Jar.EMPTY;
        var bySite = usersCookies.get(List.of(key.jar(), source), unused -> readUsersCookies(key.jar()));
        return Jar.EMPTY.with(bySite.getOrDefault(key.site(), List.of()), time.now());
    }

    private Map<String, List<Cookie>> readUsersCookies(String jar) {
        String text = jdbc.sql("select cookies from session where jar = ? and cookies is not null")
                .param(jar)
                .query(String.class)
                .optional()
                .orElse("");
        return NetscapeCookies.parse(text).stream()
                .collect(Collectors.groupingBy(cookie -> new Host(cookie.domain()).site()));
    }

    private Optional<Long> write(Key key, Jar jar, Copy before) {
        return jdbc.sql("""
                insert into cookie_jar (jar, site, cookies, source, version)
                values (?, ?, ?, ?, nextval('cookie_version'))
                on conflict (jar, site) do update
                set cookies = excluded.cookies, source = excluded.source, version = nextval('cookie_version')
                where cookie_jar.version = ?
                returning version""")
                .params(key.jar(), key.site(), jar.toJson(), before.source(), before.version())
                .query((row, number) -> row.getLong("version"))
                .optional();
    }
}
