package dev.amble.frontier.retention;

import static dev.amble.frontier.retention.Cleanup.delete;

import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Removes the rows of the runs that are marked as being deleted. A statement that removes a row which names a body also
 * notes that body in {@code released_body}, so the work can be interrupted anywhere.
 */
record DeletedRuns(Cleanup cleanup) {
    /**
     * An unfinished run {@code other} that the run {@code r} must outlast: itself, a replay of it, or a run of the same
     * job, whose tasks carry the job's known copies.
     */
    static final String DEPENDANT =
            "other.ended_at is null and (other.id = r.id or other.replay_of = r.id or other.job = r.job)";

    private static final String OF_RUN = "run_id = :run";
    private static final String OF_JOB = "job = :job";
    private static final String RELEASED = "sha256 in (select sha256 from released_body)";

    /** A record that a later run saved again unchanged stays, with that run's item. */
    private static final String KEEP_RECORDS = """
            update record c set item_id = later.id
            from item old, lateral (
                select i.id from item i join run r on r.id = i.run_id
                where i.sha256 = old.sha256 and i.list = old.list and i.key = old.key and r.job = :job and not r.deleting
                order by i.seq desc limit 1) later
            where old.run_id = :run and old.kind = 'records' and c.item_id = old.id""";

    private static final String ITEMS = releasing("item", OF_RUN, """
            , records as (delete from record where item_id in (select id from gone) returning job, entry_id),
            parents as (delete from record_parent p using records r where p.job = r.job and p.record_id = r.entry_id)""");

    private static final String CAPTURES = releasing("capture", OF_RUN, """
            , compacted as (
                insert into segment_removal select distinct segment, true from gone where segment is not null
                on conflict (segment) do update set urgent = true)""");

    /** The job forgets what it no longer has an item for, and so collects it again. */
    private static final String COPIES_WITHOUT_ITEM = delete("known_copy", OF_JOB + " and " + RELEASED + """
             and not exists (
                select from item i join run r on r.id = i.run_id where i.sha256 = known_copy.sha256 and r.job = :job)""");

    private static final String CACHED_ANSWERS =
            delete("asset", RELEASED + " and not exists (select from capture c where c.sha256 = asset.sha256)");

    private static final List<String> UNIT_STEPS = Stream.concat(
                    OldRows.UNIT_STEPS.stream(), Stream.of(delete("picture", "unit_id in (:units)")))
            .toList();

    private static final List<String> RUN_STEPS = List.of(
            delete("claim", OF_RUN),
            delete("skipped", OF_RUN),
            delete("left_out", OF_RUN),
            delete("left_out_count", OF_RUN),
            delete("session", "jar = 'run:' || :run"),
            delete("cookie_jar", "jar = 'run:' || :run"),
            delete("file_counter", "name = 'run ' || :run"),
            CACHED_ANSWERS);

    private static final List<String> JOB_STEPS = List.of(
            delete("record", OF_JOB),
            delete("record_parent", OF_JOB),
            delete("owed_page", OF_JOB),
            delete("mark", OF_JOB),
            delete("field_fill", OF_JOB));

    private record Marked(String run, @Nullable String job) {}

    /** Passes over the runs that an unfinished one depends on. */
    static void markEndedBefore(JdbcClient sql, TransactionTemplate transaction, Instant cutoff) {
        transaction.executeWithoutResult(status -> {
            // Locked first, so that the update sees a replay or a retry that began meanwhile.
            String[] old = sql.sql("select id from run where ended_at < ? and not checking order by id for update")
                    .param(Timestamp.from(cutoff))
                    .query((row, n) -> row.getString(1))
                    .list()
                    .toArray(String[]::new);
            sql.sql("update run r set deleting = true where id = any (?) and not exists (select from run other where "
                            + DEPENDANT + ")")
                    .param(old)
                    .update();
        });
    }

    /** Returns how many rows were removed. */
    long removeRows() {
        long rows = 0;
        for (var next = next(); next.isPresent(); next = next()) rows += remove(next.get());
        return rows;
    }

    private Optional<Marked> next() {
        return cleanup.sql()
                .sql("select id, job from run where deleting limit 1")
                .query((row, n) -> new Marked(row.getString(1), row.getString(2)))
                .optional();
    }

    private long remove(Marked marked) {
        String run = marked.run();
        Map<String, String> names = Map.of("run", run, "job", marked.job() == null ? "run:" + run : marked.job());
        cleanup.sql().sql(KEEP_RECORDS).params(names).update();
        long rows = release(ITEMS, names) + removeUnits(run) + release(CAPTURES, names);
        rows += release(releasing("alert", OF_RUN, ""), names);
        rows += release(releasing("invalid_record", OF_RUN, ""), names);
        if (isLastOfItsJob(run)) {
            rows += release(releasing("known_copy", OF_JOB, ""), names);
            for (String step : JOB_STEPS) rows += cleanup.repeat(step, names);
        } else {
            rows += cleanup.repeat(COPIES_WITHOUT_ITEM, names);
        }
        for (String step : RUN_STEPS) rows += cleanup.repeat(step, names);
        return rows
                + cleanup.sql().sql("delete from run where id = ?").param(run).update();
    }

    private long removeUnits(String run) {
        long rows = 0;
        for (var units = cleanup.unitsAfter(0, run); !units.isEmpty(); units = cleanup.unitsAfter(0, run)) {
            Map<String, List<Long>> some = Map.of("units", units);
            for (String step : UNIT_STEPS) rows += cleanup.repeat(step, some);
            rows += cleanup.sql()
                    .sql("delete from unit where id in (:units)")
                    .params(some)
                    .update();
            // A late outcome is recorded for as long as its unit exists.
            rows += cleanup.repeat(delete("attempt", "unit_id in (:units)"), some);
        }
        return rows;
    }

    private boolean isLastOfItsJob(String run) {
        return cleanup.sql()
                .sql(
                        "select not exists (select from run r join run other on other.job = r.job and other.id <> r.id where r.id = ?)")
                .param(run)
                .query(Boolean.class)
                .single();
    }

    private long release(String statement, Map<String, String> names) {
        long rows = 0;
        long removed;
        do {
            removed =
                    cleanup.sql().sql(statement).params(names).query(Long.class).single();
            rows += removed;
        } while (removed > 0);
        return rows;
    }

    /** {@code more} may add common table expressions, which see the removed rows as {@code gone}. */
    private static String releasing(String table, String condition, String more) {
        return """
                with gone as (%s returning *),
                released as (
                    insert into released_body select distinct sha256 from gone where sha256 is not null on conflict do nothing)
                %s
                select count(*) from gone""".formatted(delete(table, condition), more);
    }
}
