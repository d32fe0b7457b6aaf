package dev.amble.frontier.history;

import dev.amble.common.api.Progress;
import dev.amble.common.api.RunSummary;
import dev.amble.common.message.Download;
import dev.amble.common.text.Json;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What a run is waiting for. Clients poll several times a second, so each query starts from the few rows that wait. */
@Component
public class Waits {
    private static final String WAITS = """
            select what, host, until from (
                (select t.waits_for as what, min(t.host) as host, min(t.not_before) as until
                 from task t
                 where t.not_before > now() + interval '1 s' and t.state = 'timed' and t.run_id = :run and t.waits_for is not null
                 group by t.waits_for order by 3 limit 3)
                union all
                (select 'the cooldown between seeds', u.host, u.start_at
                 from unit u
                 where u.state = 'waiting' and u.start_at > now() and u.run_id = :run
                 order by 3 limit 1)
                union all
                (select 'a closed host' || coalesce(' (' || s.reason || ')', ''), s.host, s.closed_until
                 from host_state s
                 where s.closed_until > now()
                   and exists (select from task t where t.host = s.host and t.run_id = :run and t.state in ('ready', 'out'))
                   -- The tasks that the closure sent back name it already.
                   and not exists (
                       select from task t
                       where t.host = s.host and t.run_id = :run and t.state = 'timed'
                         and t.not_before > now() + interval '1 s' and starts_with(t.waits_for, s.host || ', '))
                 order by 3 limit 1)
                union all
                (select distinct f.waiting_for, null, null::timestamptz
                 from live_fault f
                 where f.partitions is null or exists (
                     select from task t where t.run_id = :run and (t.partition is null or t.partition = any(f.partitions))))
                union all
                (select distinct 'turns on ' || g.name || ', whose hosts share ' || g.budget || ' requests a second', null, null::timestamptz
                 from group_demand g
                 where g.held_runs <> '{}' and :run = any(g.held_runs)
                   and g.fetcher in (select owner from lease where expires_at > now())
                 order by 1 limit 1)
                union all
                (select 'a fetcher', null, null where not exists (select from lease where expires_at > now()))
            ) waits order by until nulls first limit 3""";

    /** Its condition is that of the index {@code task_downloads}. */
    private static final String DOWNLOADS = """
            select body::json -> 'download' as download, body::json #>> '{errand,request,url}' as url from task
            where run_id = ? and body like '%"download":{%' order by id limit 4""";

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
    private static final long LOOK_AGAIN_MILLIS = 50;

    private final JdbcClient sql;

    Waits(JdbcClient sql) {
        this.sql = sql;
    }

    public Progress progress(RunSummary summary) {
        Long target = sql.sql("select (spec #>> '{scope,limit}')::bigint * ? from run where id = ?")
                .params(summary.seeds(), summary.run())
                .query(Long.class)
                .optional()
                .orElse(null);
        List<Progress.Wait> waits = summary.status() == RunSummary.Status.RUNNING ? of(summary.run()) : List.of();
        return new Progress(summary, target, waits, summary.endedAt() == null ? downloads(summary.run()) : List.of());
    }

    /** Returns as soon as the run ends, without counting its items more often. */
    public void whileRunning(String run, Duration wanted) throws InterruptedException {
        long end = System.nanoTime()
                + Collections.min(List.of(wanted, LONGEST_WAIT)).toNanos();
        while (System.nanoTime() < end && isRunning(run)) Thread.sleep(LOOK_AGAIN_MILLIS);
    }

    private List<Progress.Transfer> downloads(String run) {
        return sql.sql(DOWNLOADS)
                .param(run)
                .query((row, n) -> {
                    Download download = Json.MAPPER.readValue(row.getString("download"), Download.class);
                    return new Progress.Transfer(
                            UrlKey.withoutCredentials(WebUrl.stored(row.getString("url")))
                                    .toString(),
                            download.received(),
                            download.size(),
                            download.bytesPerSecond());
                })
                .list();
    }

    private boolean isRunning(String run) {
        return sql.sql("select exists (select from run where id = ? and status = 'running')")
                .param(run)
                .query(Boolean.class)
                .single();
    }

    private List<Progress.Wait> of(String run) {
        return sql.sql(WAITS)
                .param("run", run)
                .query((row, n) -> new Progress.Wait(
                        row.getString("what"), row.getString("host"), ColumnReaders.instantOrNull(row, "until")))
                .list();
    }
}
