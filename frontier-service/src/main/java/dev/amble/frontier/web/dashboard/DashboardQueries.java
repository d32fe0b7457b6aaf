package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import dev.amble.common.store.BodyRef;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The lists that only the dashboard shows in this form. */
@Component
final class DashboardQueries {
    private static final String HOSTS = """
            select host, state, reason, slow * widening as widening, crawl_delay_ms, closed_until, last_request_at
            from history.hosts
            """;
    private static final String ALERTS = """
            select id::text, run, job, replace(kind, '_', ' ') as kind, message, url, sha256 is not null as page_kept, raised_at, resolved
            from history.alerts a
            """;

    private final JdbcClient sql;

    DashboardQueries(JdbcClient sql) {
        this.sql = sql;
    }

    record Host(
            String host,
            String state,
            @Nullable String reason,
            double widening,
            long crawlDelayMs,
            @Nullable Instant closedUntil,
            @Nullable Instant lastRequestAt) {
        @Nullable
        String factor() {
            return widening > 1 ? NumberFormats.of(widening) : null;
        }

        @Nullable
        Duration crawlDelay() {
            return crawlDelayMs > 0 ? Duration.ofMillis(crawlDelayMs) : null;
        }
    }

    record Schedule(
            String name,
            String kind,
            @Nullable String schedule,
            String zone,
            @Nullable Instant nextRunAt,
            @Nullable String lastRun,
            @Nullable String lastStatus,
            @Nullable Instant lastRunAt) {}

    record Alert(
            String id,
            String run,
            @Nullable String job,
            String kind,
            String message,
            @Nullable String url,
            boolean pageKept,
            Instant raisedAt,
            boolean resolved) {}

    /** Those that need attention come first, and then those of the latest day, in a stable order. */
    Page<Host> hosts(long offset, int size) {
        List<Host> read = sql.sql(
                        HOSTS + "order by state = 'open', last_request_at::date desc nulls last, host offset ? limit ?")
                .params(Math.max(0, offset), size + 1)
                .query(Host.class)
                .list();
        return Page.of(read, size, last -> offset + size, host -> host);
    }

    Optional<Host> host(String name) {
        return sql.sql(HOSTS + "where host = ?").param(name).query(Host.class).optional();
    }

    Page<Schedule> schedules(String after, int size) {
        List<Schedule> read =
                sql.sql("""
                        select j.name, j.kind, j.schedule, j.zone, j.next_run_at,
                               r.id as last_run, r.status as last_status, r.started_at as last_run_at
                        from job j
                        left join lateral (select * from run where job = j.name order by started_at desc limit 1) r on true
                        where j.name > ? order by j.name limit ?""").params(after, size + 1).query(Schedule.class).list();
        return Page.of(read, size, Schedule::name, schedule -> schedule);
    }

    /** Newest first. */
    Page<Alert> alerts(long before, int size) {
        List<Alert> read = sql.sql(ALERTS + "where a.id < ? order by a.id desc limit ?")
                .params(before, size + 1)
                .query(Alert.class)
                .list();
        return Page.of(read, size, Alert::id, alert -> alert);
    }

    List<Alert> unresolvedAlerts(String run) {
        return sql.sql(ALERTS + "where run = ? and not resolved order by a.id limit 10")
                .param(run)
                .query(Alert.class)
                .list();
    }

    Optional<BodyRef> pageOfAlert(long id) {
        return sql.sql(
                        "select sha256, coalesce(bytes, 0) as size from history.alerts where id = ? and sha256 is not null")
                .param(id)
                .query(BodyRef.class)
                .optional();
    }
}
