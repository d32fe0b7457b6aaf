package dev.amble.fetcher.identity;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.message.Terms;
import dev.amble.common.text.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.core.type.TypeReference;

/** Loads and caches each run's {@link Identity}. It is read again when the run is resumed. */
public final class Identities {
    private final JdbcClient jdbc;
    private final String defaultUserAgent;
    private final Cache<Key, Identity> cache = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    private record Key(String run, Instant resumedAt) {}

    /** The run has been removed. */
    public static final class NoSuchRunException extends RuntimeException {}

    public Identities(JdbcClient jdbc, String defaultUserAgent) {
        this.jdbc = jdbc;
        this.defaultUserAgent = defaultUserAgent;
    }

    public Identity of(Terms terms) {
        return cache.get(new Key(terms.run(), terms.resumedAt()), key -> load(key.run()));
    }

    private Identity load(String run) {
        return jdbc.sql("select jar, user_agent, headers from run_access where run_id = ?")
                .param(run)
                .query((row, number) -> new Identity(
                        row.getString("jar"),
                        requireNonNullElse(row.getString("user_agent"), defaultUserAgent),
                        Json.MAPPER.readValue(row.getString("headers"), new TypeReference<Map<String, String>>() {})))
                .optional()
                .orElseThrow(NoSuchRunException::new);
    }
}
