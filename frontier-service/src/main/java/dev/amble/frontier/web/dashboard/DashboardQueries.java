package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import dev.amble.common.job.document.ScheduleWords;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The lists of hosts and jobs, which only the dashboard shows in this form. */
@Component
final class DashboardQueries {
    private static final String HOSTS = """
            select host, state, reason, slow * widening as widening, crawl_delay_ms, closed_until, last_request_at
            from history.hosts
            """;

    private static final String JOBS = """
            select j.name, j.kind, j.schedule, j.zone, j.next_run_at, j.paused,
                   r.id as last_run, r.status as last_status, r.started_at as last_run_at
            from job j
            left join lateral (select * from run where job = j.name order by started_at desc limit 1) r on true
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

        boolean usual() {
            return state.equals("open");
        }

        boolean blocked() {
            return state.equals("blocked");
        }
    }

    record JobRow(
            String name,
            String kind,
            @Nullable String schedule,
            String zone,
            @Nullable Instant nextRunAt,
            boolean paused,
            @Nullable String lastRun,
            @Nullable String lastStatus,
            @Nullable Instant lastRunAt) {

        String href() {
            return "jobs/" + PageLinks.segment(name);
        }

        String collects() {
            return RunView.kindWord(kind);
        }

        @Nullable
        String when() {
            return schedule == null ? null : ScheduleWords.of(schedule).orElse(schedule);
        }
    }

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

    Page<JobRow> jobs(String after, int size) {
        List<JobRow> read = sql.sql(JOBS + "where j.name > ? order by j.name limit ?")
                .params(after, size + 1)
                .query(JobRow.class)
                .list();
        return Page.of(read, size, JobRow::name, job -> job);
    }

    Optional<JobRow> job(String name) {
        return sql.sql(JOBS + "where j.name = ?")
                .param(name)
                .query(JobRow.class)
                .optional();
    }
}
