package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.NextSteps;
import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.Timing;
import dev.amble.common.text.Json;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The figures and lists of a run's page. None reads more than a sample of a large run, since an open page asks often. */
@Component
final class RunFigures {
    static final int SAMPLE = 20_000;

    private static final String FIRST_IMAGES =
            "(select * from item where run_id = :run and not withdrawn order by seq limit :sample) first";

    private final JdbcClient sql;

    RunFigures(JdbcClient sql) {
        this.sql = sql;
    }

    record Tally(String what, long count) {
        String found() {
            return howFound(what);
        }

        @Nullable
        String nextStep() {
            return NextSteps.after(what).orElse(null);
        }
    }

    record Sizes(int medianPx, long small) {}

    record Seed(
            long id,
            String seed,
            String state,
            long saved,
            long candidates,
            @Nullable String stopReason) {}

    record Invalid(long id, String url, String problems, String fields) {
        List<Value> values() {
            return Json.MAPPER.readTree(fields).properties().stream()
                    .map(field -> new Value(
                            field.getKey(), ItemsView.cell(field.getValue()).text()))
                    .toList();
        }
    }

    record Value(String name, String text) {}

    /** An item's {@code foundBy}, in words that follow a count of pictures. */
    static String howFound(String step) {
        return switch (step) {
            case "shown" -> "as the page shows";
            case "link" -> "behind a link";
            case "detail" -> "on a page of its own";
            case "click" -> "after a click";
            case "rule" -> "by a known address pattern";
            case "learned" -> "by this site’s address pattern";
            case "attribute", "srcset", "data" -> "named in the page (" + step + ")";
            default -> step;
        };
    }

    /** A large run is measured only when it ends. */
    Optional<Timing> timing(RunSummary run) {
        return sql.sql("""
                select case when ended_at is not null and timing is not null then timing
                            when ? then measure_time(id, null) end::text
                from run where id = ?""")
                .params(run.requests() <= SAMPLE, run.run())
                .query(String.class)
                .optional()
                .map(json -> Json.read(json, Timing.class));
    }

    /** The time for which it was paused, or had ended before a retry. */
    Duration idle(String run) {
        return NumberFormats.seconds(sql.sql("""
                select extract(epoch from idle + case when status = 'paused' then coalesce(now() - stopped_at, '0') else '0' end)
                from run where id = ?""").param(run).query(Double.class).single());
    }

    Optional<Sizes> sizes(String run) {
        return sampled("""
                select percentile_disc(0.5) within group (order by greatest(width, height)) as median_px,
                       count(*) filter (where small) as small
                from %s having max(width) is not null""".formatted(FIRST_IMAGES), run).query(Sizes.class).optional();
    }

    List<Tally> foundBy(String run) {
        return tally("found_by", FIRST_IMAGES, run);
    }

    List<Tally> skips(String run) {
        return tally("reason", "(select * from skipped where run_id = :run order by id limit :sample) first", run);
    }

    Page<Seed> seeds(String run, long after, int size) {
        List<Seed> read = sql.sql(
                        "select id, seed, state, saved, candidates, stop_reason from unit where run_id = ? and id > ? order by id limit ?")
                .params(run, after, size + 1)
                .query(Seed.class)
                .list();
        return Page.of(read, size, Seed::id, seed -> seed);
    }

    Page<Invalid> invalid(String run, long after, int size) {
        List<Invalid> read = sql.sql(
                        "select id, url, problems, fields::text from invalid_record where run_id = ? and id > ? order by id limit ?")
                .params(run, after, size + 1)
                .query(Invalid.class)
                .list();
        return Page.of(read, size, Invalid::id, invalid -> invalid);
    }

    private List<Tally> tally(String column, String rows, String run) {
        return sampled(
                        "select %s as what, count(*) from %s where %1$s is not null group by 1 order by 2 desc, 1 limit 8"
                                .formatted(column, rows),
                        run)
                .query(Tally.class)
                .list();
    }

    private JdbcClient.StatementSpec sampled(String statement, String run) {
        return sql.sql(statement).param("run", run).param("sample", SAMPLE);
    }
}
