package dev.amble.fetcher.asset;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Terms;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.fetcher.identity.Identity;
import dev.amble.fetcher.time.Time;
import java.sql.Timestamp;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Headers;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Caches responses to the browser's GET requests in the {@code asset} table. Their bodies are in the body store. */
@Internal
public class BrowserCache {
    private static final Pattern CHANGES_THE_ANSWER =
            Pattern.compile("(?i)accept|accept-language|authorization|origin|range|if-.*|x-.*");

    private final JdbcClient jdbc;
    private final Time time;

    public BrowserCache(JdbcClient jdbc, Time time) {
        this.jdbc = jdbc;
        this.time = time;
    }

    public Optional<Reply.Answered> find(Order.Browser order, Identity identity) {
        if (!order.request().method().equals("GET")) return Optional.empty();
        return jdbc.sql("""
                with served as (
                    update asset set renders = renders || cast(:render as uuid)
                    where key in (:keys) and expires_at > now() and not changing and :render <> all(renders)
                    returning status, headers, sha256, bytes)
                select * from served
                union all
                select status, headers, sha256, bytes from asset
                where key in (:keys) and expires_at > now() and renders is null
                limit 1""")
                .param("render", order.render())
                .param(
                        "keys",
                        Stream.of(CacheRule.Audience.values())
                                .map(audience -> key(order, identity, audience))
                                .toList())
                .query((row, number) -> new Reply.Answered(
                        order.id(),
                        row.getInt("status"),
                        List.of(Json.read(row.getString("headers"), Reply.Header[].class)),
                        new BodyRef(row.getString("sha256"), row.getLong("bytes")),
                        order.terms().cookieVersion()))
                .optional();
    }

    /** {@code personal} says that the request carried cookies or a job's headers. */
    public void keep(Order.Browser order, Identity identity, Reply.Answered reply, Headers headers, boolean personal) {
        if (!order.request().method().equals("GET")) return;
        String kept = Json.write(reply.headers().stream()
                .filter(header -> !header.name().equalsIgnoreCase("Set-Cookie"))
                .toList());
        boolean data = order.request().tier() != Tier.FILE;
        for (CacheRule reuse : CacheRule.of(reply.status(), headers, data, personal, time.now())) {
            jdbc.sql("""
                    insert into asset (key, status, headers, sha256, bytes, expires_at, renders)
                    values (?, ?, ?, ?, ?, ?, case when ? then array[cast(? as uuid)] end)
                    on conflict (key) do update
                    set status = excluded.status, headers = excluded.headers, sha256 = excluded.sha256,
                        bytes = excluded.bytes, expires_at = excluded.expires_at,
                        changing = asset.changing or coalesce(asset.renders && excluded.renders, false),
                        renders = asset.renders || excluded.renders""")
                    .params(
                            key(order, identity, reuse.audience()),
                            reply.status(),
                            kept,
                            reply.body().sha256(),
                            reply.body().size(),
                            Timestamp.from(time.now().plus(reuse.time())),
                            reuse.oncePerRender(),
                            order.render())
                    .update();
        }
    }

    private static UUID key(Order.Browser order, Identity identity, CacheRule.Audience audience) {
        Terms terms = order.terms();
        String scope = switch (audience) {
            case RUN -> terms.run() + " " + terms.resumedAt(); // resuming may bring another session
            case JAR -> identity.jar();
            case EVERYONE -> "";
        };
        Map<String, String> varying = new TreeMap<>(order.headers());
        varying.keySet().removeIf(name -> !CHANGES_THE_ANSWER.matcher(name).matches());
        return Digests.key(
                audience.name(),
                scope,
                Boolean.toString(terms.loopback()),
                order.request().tier().name(),
                identity.userAgent(),
                order.request().url().toString(),
                varying.toString());
    }
}
