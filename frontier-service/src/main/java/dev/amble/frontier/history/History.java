package dev.amble.frontier.history;

import dev.amble.common.Internal;
import dev.amble.common.api.LeftOutUrl;
import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.Timing;
import dev.amble.common.api.UnitReport;
import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.text.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;

/** Runs, their units and their items. Plain SQL, so that a read joins the caller's transaction and sees its writes. */
@Component
public class History {
    /** Stands for the newest run wherever a run is named. */
    public static final String LAST = "last";

    private static final TypeReference<Map<String, Long>> COUNTS = new TypeReference<>() {};

    private final JdbcClient sql;

    History(JdbcClient sql) {
        this.sql = sql;
    }

    public Optional<RunSummary> summary(String run) {
        return sql.sql("select * from history.runs where run = ?")
                .param(run)
                .query((row, n) -> summary(row))
                .optional();
    }

    /** The runs that a user may mean by an id, the start of one, or {@link #LAST}: a few at most, newest first. */
    public List<String> runsCalled(String name) {
        String exact = name.equals(LAST) ? "? is not null" : "id = ?";
        List<String> named = runsWhere(exact, name, 1);
        return named.isEmpty() ? runsWhere("starts_with(id, ?)", name, 5) : named;
    }

    private List<String> runsWhere(String condition, String value, int most) {
        return sql.sql("select id from run where not checking and " + condition + " order by started_at desc limit ?")
                .params(value, most)
                .query((row, n) -> row.getString("id"))
                .list();
    }

    /** A part that is null or empty lets every run pass. */
    @Internal
    public record RunFilter(@Nullable String job, @Nullable String requestId, Set<RunSummary.Status> statuses) {}

    /** Newest first. */
    public Page<RunSummary> runs(@Nullable String job, @Nullable String after, int size) {
        return runsLike(new RunFilter(job, null, Set.of()), after, size);
    }

    @Internal
    public Page<RunSummary> runsLike(RunFilter filter, @Nullable String after, int size) {
        List<RunSummary> read = sql.sql("""
                        select * from history.runs where run = any (array(
                            select id from run
                            where not checking and (:job::text is null or job = :job)
                              and (:request::text is null or request_id = :request)
                              and (cardinality(:statuses::text[]) = 0 or status = any (:statuses::text[]))
                              and (:after::text is null or (started_at, id) < (select started_at, id from run where id = :after))
                            order by started_at desc, id desc limit :size + 1))
                        order by started_at desc, run desc""")
                .param("job", filter.job())
                .param("request", filter.requestId())
                .param(
                        "statuses",
                        filter.statuses().stream().map(String::valueOf).toArray(String[]::new))
                .param("after", after)
                .param("size", size)
                .query((row, n) -> summary(row))
                .list();
        return Page.of(read, size, RunSummary::run, run -> run);
    }

    /** In the order of the seeds. */
    public Page<UnitReport> units(String run, long after, int size) {
        List<UnitReport> read = sql.sql("""
                        select * from history.units
                        where unit = any (array(select id from unit where run_id = ? and id > ? order by id limit ?))
                        order by unit""")
                .params(run, after, size + 1)
                .query((row, n) -> unit(row))
                .list();
        return Page.of(read, size, UnitReport::unit, unit -> unit);
    }

    /** In the order of saving. While the run goes on, an item can still appear before a cursor. */
    public Page<Item> items(String run, boolean withdrawnToo, long after, int size) {
        record Numbered(long seq, Item item) {}
        List<Numbered> read = sql.sql(
                        ItemRows.SELECT
                                + "where i.run_id = ? and i.seq > ? and not i.held and (? or not i.withdrawn) order by i.seq limit ?")
                .params(run, after, withdrawnToo, size + 1)
                .query((row, n) -> new Numbered(row.getLong("seq"), ItemRows.item(row)))
                .list();
        return Page.of(read, size, Numbered::seq, Numbered::item);
    }

    /** Oldest first. */
    @Internal
    public Page<LeftOutUrl> leftOut(String run, long after, int size) {
        record Numbered(long id, LeftOutUrl url) {}
        List<Numbered> read = sql.sql("select * from history.left_out where run = ? and id > ? order by id limit ?")
                .params(run, after, size + 1)
                .query((row, n) -> new Numbered(
                        row.getLong("id"),
                        new LeftOutUrl(
                                row.getString("url"),
                                row.getString("page"),
                                row.getString("rule"),
                                row.getString("reason"),
                                ColumnReaders.instant(row, "left_out_at"))))
                .list();
        return Page.of(read, size, Numbered::id, Numbered::url);
    }

    public Optional<Item> item(UUID id) {
        return sql.sql(ItemRows.SELECT + "where i.id = ?")
                .param(id)
                .query(ItemRows.MAPPER)
                .optional();
    }

    private static RunSummary summary(ResultSet row) throws SQLException {
        return new RunSummary(
                row.getString("run"),
                ColumnReaders.constant(row, "status", RunSummary.Status.class),
                row.getLong("saved"),
                row.getLong("unchanged"),
                row.getLong("skipped"),
                row.getLong("invalid"),
                row.getLong("requests"),
                List.of(Json.read(row.getString("alerts"), RunSummary.Alert[].class)),
                row.getDouble("seconds"),
                row.getString("request_id"),
                row.getString("job"),
                row.getString("kind") == null ? null : ColumnReaders.constant(row, "kind", Recipe.Kind.class),
                row.getString("reason"),
                List.of((String[]) row.getArray("notes").getArray()),
                row.getString("seed"),
                row.getLong("seeds"),
                row.getLong("seeds_done"),
                row.getString("out"),
                ColumnReaders.instant(row, "started_at"),
                ColumnReaders.instantOrNull(row, "ended_at"),
                Json.MAPPER.readValue(row.getString("left_out"), COUNTS));
    }

    private static UnitReport unit(ResultSet row) throws SQLException {
        return new UnitReport(
                row.getLong("unit"),
                row.getString("seed"),
                row.getString("state"),
                row.getLong("saved"),
                row.getLong("unchanged"),
                row.getLong("skipped"),
                row.getLong("invalid"),
                row.getLong("requests"),
                row.getLong("candidates"),
                row.getString("stop_reason"),
                new Timing(
                        row.getDouble("seconds"),
                        row.getDouble("network_seconds"),
                        row.getDouble("wait_seconds"),
                        row.getDouble("scroll_seconds"),
                        row.getDouble("reveal_seconds"),
                        row.getDouble("summed_network_seconds"),
                        row.getDouble("summed_queue_seconds"),
                        row.getDouble("least_seconds")));
    }
}
