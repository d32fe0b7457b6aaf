package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.NextSteps;
import dev.amble.common.api.Page;
import dev.amble.common.store.BodyRef;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Alerts as people see them. Those of one kind and one job or seed are one alert, with the newest message and a count. */
@Component
final class AlertLists {
    private static final int MOST_SHOWN = 10;

    private static final String GROUPED = """
            select * from (
                select distinct on (subject, kind, state) id, run, job, kind, state, message, url, sha256 is not null as page_kept,
                       raised_at, count(*) over same as times, min(raised_at) over same as since
                from (select *, coalesce(job, seed, run) as subject from history.alerts where %s) a
                window same as (partition by subject, kind, state)
                order by subject, kind, state, id desc) newest
            where %s order by state <> 'open', id desc offset ? limit ?""";

    private final JdbcClient sql;

    AlertLists(JdbcClient sql) {
        this.sql = sql;
    }

    record Alert(
            long id,
            String run,
            @Nullable String job,
            String kind,
            String state,
            String message,
            @Nullable String url,
            boolean pageKept,
            Instant raisedAt,
            long times,
            Instant since) {

        /** As text, which a template prints without separators. */
        String key() {
            return Long.toString(id);
        }

        boolean open() {
            return state.equals("open");
        }

        boolean repeated() {
            return times > 1;
        }

        /** Only a named job has records to mend from. */
        boolean mendable() {
            return open() && job != null && (kind.equals("invalid") || kind.equals("nothing_listed"));
        }

        @Nullable
        String nextStep() {
            return open() ? NextSteps.after(message).orElse(null) : null;
        }

        @Nullable
        String unnamedUrl() {
            return url == null || message.contains(url) ? null : url;
        }
    }

    /** The open ones first, and among them the newest. */
    Page<Alert> all(long offset, int size) {
        List<Alert> read = sql.sql(GROUPED.formatted("true", "true"))
                .params(Math.max(0, offset), size + 1)
                .query(Alert.class)
                .list();
        return Page.of(read, size, last -> offset + size, alert -> alert);
    }

    List<Alert> openOfJob(String job) {
        return sql.sql(GROUPED.formatted("job = ? and not resolved", "state = 'open'"))
                .params(job, 0, MOST_SHOWN)
                .query(Alert.class)
                .list();
    }

    /** Each by itself, since they explain the run's status. */
    List<Alert> ofRun(String run) {
        return sql.sql("""
                select id, run, job, kind, state, message, url, sha256 is not null as page_kept, raised_at, 1 as times, raised_at as since
                from history.alerts where run = ? and not resolved order by id limit ?""").params(run, MOST_SHOWN).query(Alert.class).list();
    }

    Optional<BodyRef> pageOf(long id) {
        return sql.sql(
                        "select sha256, coalesce(bytes, 0) as size from history.alerts where id = ? and sha256 is not null")
                .param(id)
                .query(BodyRef.class)
                .optional();
    }
}
