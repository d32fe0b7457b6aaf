package dev.amble.fetcher.dispatch;

import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.limit.Counts;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.limit.RunPace;
import dev.amble.fetcher.limit.Standing;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Stores host state in Postgres. Fetchers read the {@code state} column; the others repeat it for {@code
 * history.hosts}.
 */
public final class HostStateTable implements HostStates {
    private final JdbcClient jdbc;

    public HostStateTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public HostState load(Host host) {
        return jdbc.sql("select state from host_state where host = ? and state is not null")
                .param(host.name())
                .query((row, number) -> Json.read(row.getString("state"), HostState.class))
                .optional()
                .map(this::withoutStoppedRuns)
                .orElse(HostState.FRESH);
    }

    @Override
    public void save(Effect.Save save) {
        HostState state = save.state();
        Standing standing = state.standing();
        Optional<Counts.Day> day = state.counts().days().stream().max(Comparator.comparingInt(Counts.Day::requests));
        jdbc.sql("""
                insert into host_state (host, widening, crawl_delay_ms, closed_until, paused_at, reason, day, day_count,
                                        state, epoch, revision)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?)
                on conflict (host) do update
                set widening = excluded.widening, crawl_delay_ms = excluded.crawl_delay_ms,
                    closed_until = excluded.closed_until, paused_at = excluded.paused_at, reason = excluded.reason,
                    day = excluded.day, day_count = excluded.day_count, state = excluded.state,
                    epoch = excluded.epoch, revision = excluded.revision, updated_at = now()
                where (host_state.epoch, host_state.revision) < (excluded.epoch, excluded.revision)""")
                .param(save.host().name())
                .param(standing.widening())
                .param(state.crawlDelays().values().stream()
                        .mapToLong(Duration::toMillis)
                        .max()
                        .orElse(0))
                .param(timestamp(standing.closedUntil()))
                .param(timestamp(standing.pausedAt()))
                .param(standing.reason())
                .param(day.map(Counts.Day::date).orElse(null))
                .param(day.map(Counts.Day::requests).orElse(0))
                .param(Json.write(state))
                .param(save.epoch())
                .param(save.revision())
                .update();
    }

    private HostState withoutStoppedRuns(HostState state) {
        if (state.paces().isEmpty()) return state;
        var running = jdbc.sql("select id from run where id in (:runs) and status = 'running'")
                .param("runs", state.paces().stream().map(RunPace::run).toList())
                .query(String.class)
                .set();
        List<RunPace> paces = state.paces().stream()
                .filter(pace -> running.contains(pace.run()))
                .toList();
        return new HostState(state.standing(), state.crawlDelays(), paces, state.counts(), state.askedBy());
    }

    private static @Nullable OffsetDateTime timestamp(@Nullable Instant instant) {
        return instant == null ? null : instant.atOffset(ZoneOffset.UTC);
    }
}
