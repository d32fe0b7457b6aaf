package dev.amble.frontier.ring;

import dev.amble.common.message.Reason;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.task.Errand;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The URLs that were given up, each with its reason. */
@Component
final class SkipTable {
    private static final int RETRIED_AT_ONCE = 1000;

    private final Db db;

    SkipTable(Db db) {
        this.db = db;
    }

    record Skip(String run, long unit, Errand errand, Reason why, boolean failure) {
        /** A broken page or a robots.txt may change. A trap does not. */
        boolean worthRetrying() {
            return failure || why.cause() == Reason.Cause.ROBOTS;
        }
    }

    record Retry(long id, Errand errand, boolean failure) {}

    void write(List<Skip> skips) {
        if (skips.isEmpty()) return;
        db.rows(
                        """
                insert into skipped (run_id, unit_id, url, cause, reason, counted, retry)
                select * from unnest(?::text[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::boolean[], ?::text[])
                """,
                        skips,
                        Skip::run,
                        Skip::unit,
                        skip -> skip.errand().url(),
                        skip -> skip.why().cause(),
                        skip -> skip.why().detail(),
                        Skip::failure,
                        skip -> skip.worthRetrying() ? Json.write(skip.errand()) : null)
                .update();
    }

    /** Removes and returns the next few that can be tried again. */
    List<Retry> takeForRetry(long unit) {
        return db.sql("""
                with taken as (
                    delete from skipped where id = any(array(
                        select id from skipped where unit_id = ? and retry is not null order by id limit ?))
                    returning id, retry, counted)
                select * from taken order by id
                """, unit, RETRIED_AT_ONCE)
                .query((row, n) ->
                        new Retry(row.getLong(1), Json.read(row.getString(2), Errand.class), row.getBoolean(3)))
                .list();
    }

    record Example(String url, String reason) {}

    /** The first of the unit's skips, a failure if there is one. */
    Optional<Example> example(long unit) {
        return db.sql("select url, reason from skipped where unit_id = ? order by counted desc, id limit 1", unit)
                .query((row, n) -> new Example(row.getString(1), row.getString(2)))
                .optional();
    }
}
