package dev.amble.fetcher.dispatch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Polls Postgres for the operators' host rules and the status of recently seen runs, and answers from memory. */
public final class PolledOversight implements Oversight {
    /** Postgres rounds times to microseconds, and messages do not. */
    private static final Duration ROUNDING = Duration.ofMillis(1);

    private final JdbcClient jdbc;
    private final Time time;
    private final Supplier<Optional<String>> fault;
    private final Set<String> askedAbout = ConcurrentHashMap.newKeySet();
    private final Cache<String, Instant> stoppedThrough = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();
    private volatile Map<Host, Rule> rules = Map.of();

    private volatile long heardAt = Time.LONG_AGO;

    public PolledOversight(JdbcClient jdbc, Time time) {
        this(jdbc, time, Optional::empty);
    }

    @Internal
    public PolledOversight(JdbcClient jdbc, Time time, Supplier<Optional<String>> fault) {
        this.jdbc = jdbc;
        this.time = time;
        this.fault = fault;
    }

    @Override
    public Optional<String> fault() {
        return fault.get();
    }

    @Override
    public boolean heardSince(long nanos) {
        return heardAt >= nanos;
    }

    @Override
    public Rule rule(Host host) {
        return rules.getOrDefault(host, Rule.NONE);
    }

    @Override
    public boolean stopped(String run, Instant resumedAt) {
        if (!askedAbout.contains(run)) askedAbout.add(run);
        Instant through = stoppedThrough.getIfPresent(run);
        return through != null && !resumedAt.isAfter(through);
    }

    public void poll() {
        long askedAt = time.nanos();
        pollRules();
        Set<String> runs = new HashSet<>(askedAbout);
        askedAbout.removeAll(runs);
        if (!runs.isEmpty()) pollRuns(runs);
        heardAt = askedAt;
    }

    private void pollRules() {
        Map<Host, Rule> read = new HashMap<>();
        jdbc.sql("select host, slow, blocked, coalesce(reset_at, 'epoch') as reset_at from host_rule")
                .query(row -> {
                    var rule = new Rule(
                            row.getDouble("slow"),
                            row.getBoolean("blocked"),
                            row.getTimestamp("reset_at").toInstant());
                    read.put(new Host(row.getString("host")), rule);
                });
        rules = read;
    }

    private void pollRuns(Set<String> runs) {
        Set<String> gone = new HashSet<>(runs);
        jdbc.sql("select id, status = 'running' as running, resumed_at from run where id = any(?)")
                .param(runs.toArray(String[]::new))
                .query(row -> {
                    String run = row.getString("id");
                    gone.remove(run);
                    if (row.getBoolean("running")) {
                        stoppedThrough.invalidate(run);
                    } else {
                        stoppedThrough.put(
                                run, row.getTimestamp("resumed_at").toInstant().plus(ROUNDING));
                    }
                });
        gone.forEach(run -> stoppedThrough.put(run, Instant.MAX));
    }
}
