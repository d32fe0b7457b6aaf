package dev.amble.frontier.history;

import dev.amble.common.api.Comparison;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.Timing;
import dev.amble.common.job.Recipe;
import dev.amble.common.text.Json;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Builds a run's report: its time by phase, and its results. */
@Component
public class Reports {
    private static final int TALLY_SIZE = 12;

    private final JdbcClient sql;

    Reports(JdbcClient sql) {
        this.sql = sql;
    }

    public RunReport of(RunSummary summary) {
        String run = summary.run();
        boolean images = summary.kind() == Recipe.Kind.IMAGES;
        return new RunReport(
                summary,
                timing(run),
                images ? sizes(run).orElse(null) : null,
                images ? tally("select found_by as what, url as example from history.items", run) : List.of(),
                tally("select stop_reason as what, seed as example from history.units", run),
                tally("select reason as what, url as example from history.skipped", run),
                tally("select reason as what, url as example from history.left_out", run));
    }

    public Comparison compare(RunSummary first, RunSummary second) {
        Comparison.Smaller smaller = sql.sql("""
                        with ranked as (
                            select run, width::bigint * height as pixels,
                                   row_number() over (partition by run order by width::bigint * height desc) as rank
                            from history.items where run in (:first, :second) and width * 1.0 * height > 0)
                        select count(*) filter (where a.pixels < b.pixels) as in_first,
                               count(*) filter (where b.pixels < a.pixels) as in_second
                        from ranked a join ranked b using (rank) where a.run = :first and b.run = :second""")
                .param("first", first.run())
                .param("second", second.run())
                .query(Comparison.Smaller.class)
                .single();
        return Comparison.of(of(first), of(second), smaller);
    }

    private Timing timing(String run) {
        return sql.sql("""
                        select case when ended_at is null or timing is null then measure_time(id, null) else timing end
                        from run where id = ?""")
                .param(run)
                .query((row, n) -> Json.read(row.getString(1), Timing.class))
                .single();
    }

    private Optional<RunReport.Sizes> sizes(String run) {
        return sql.sql("""
                        select min(px) as smallest_px, percentile_disc(0.5) within group (order by px) as median_px,
                               max(px) as largest_px, count(*) filter (where small) as small
                        from (select greatest(width, height) as px, small from history.items where run = ?) images
                        having max(px) is not null""").param(run).query(RunReport.Sizes.class).optional();
    }

    private List<RunReport.Tally> tally(String select, String run) {
        return sql.sql("""
                        select what, count(*), min(example) from (%s where run = ?) rows
                        where what is not null group by what order by count(*) desc, what limit ?""".formatted(select))
                .params(run, TALLY_SIZE)
                .query((row, n) -> new RunReport.Tally(row.getString(1), row.getLong(2), row.getString(3)))
                .list();
    }
}
