package dev.amble.frontier.web.dashboard;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the requests for a timeline. */
@Component
final class TimelineReader {
    private final JdbcClient sql;

    TimelineReader(JdbcClient sql) {
        this.sql = sql;
    }

    /** A timeline, with links to the period before it and to the latest. */
    record PagedTimeline(
            Timeline drawing,
            @Nullable String earlier,
            @Nullable String latest) {}

    /** The hosts that a run asked most. */
    List<String> hostsOf(String run) {
        return sql.sql("""
                        select host from (select host from attempt
                                          where unit_id = any (array(select id from unit where run_id = ?)) limit 20000) some_requests
                        group by host order by count(*) desc, host limit 6""").param(run).query((row, n) -> row.getString("host")).list();
    }

    /** Includes every run's requests, since they share the host's pace. */
    Optional<PagedTimeline> of(String host, Instant since, @Nullable Instant until, @Nullable Instant before) {
        Instant end = before != null ? before : until;
        List<Timeline.Request> latest = sql.sql("""
                        select upper(tier) as tier, url, started_at, duration_ms, status from history.requests
                        where host = ? and started_at >= ?::timestamptz and started_at < ?::timestamptz
                        order by started_at desc limit ?""")
                .params(host, since.toString(), Objects.toString(end, "infinity"), Timeline.MOST_REQUESTS + 1)
                .query(Timeline.Request.class)
                .list();
        if (latest.isEmpty()) return Optional.empty();
        Timeline drawing = Timeline.of(latest);
        return Optional.of(new PagedTimeline(
                drawing,
                drawing.cut() ? NavLink.here("before", drawing.from(), "timeline") : null,
                before == null ? null : NavLink.here("before", null, "timeline")));
    }
}
