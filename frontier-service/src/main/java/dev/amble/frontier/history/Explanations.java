package dev.amble.frontier.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.api.Explanation;
import dev.amble.common.api.Page;
import dev.amble.common.api.TriedVersion;
import dev.amble.common.text.Json;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriUtils;

/** Answers {@code amble why}: what became of each picture, page and link of a run. */
@Component
@Internal
public final class Explanations {
    private static final String SELECT = """
            select * from (
                select 1 as part, p.id, p.url, p.page, p.rule, p.reason, p.versions, i.file,
                       case when p.kept then 'kept' when p.kept is null then 'pending'
                            when p.rule = 'file.failed' then 'skipped' else 'left_out' end as fate
                from history.pictures p
                left join item i on i.unit_id = p.unit and i.sha256 = p.sha256 and not i.withdrawn
                where p.run = :run
                union all
                select 2, seq, url, page, null, null, '[]', file, 'kept' from item i
                where run_id = :run and not withdrawn
                  and (kind <> 'images' or not exists (select from picture where run_id = :run))
                union all
                select 3, id, url, null, cause, reason, '[]', null, 'skipped' from history.skipped s
                where run = :run and url not in (select url from picture where run_id = :run)
                union all
                select 4, id, url, page, rule, reason, '[]', null, 'left_out' from left_out where run_id = :run) e
            where (part, id) > (:part, :id)
              and exists (select from unnest(array[:typed, :escaped]) wanted
                          where strpos(lower(concat_ws(' ', url, file, versions::text)), lower(wanted)) > 0)
            order by part, id limit :size
            """;

    /** A cursor holds the part of the union and the row's id within it. */
    private static final long IDS_OF_A_PART = 1L << 56;

    private final JdbcClient sql;

    private record Numbered(long cursor, Explanation explanation) {}

    Explanations(JdbcClient sql) {
        this.sql = sql;
    }

    /** @param text picks those whose URL, versions or file name hold it, as typed or as a URL escapes it */
    public Page<Explanation> of(String run, String text, long after, int size) {
        List<Numbered> read = sql.sql(SELECT)
                .param("run", run)
                .param("part", after / IDS_OF_A_PART)
                .param("id", after % IDS_OF_A_PART)
                .param("typed", text)
                .param("escaped", UriUtils.encodePath(text, UTF_8))
                .param("size", size + 1)
                .query((row, n) -> new Numbered(
                        row.getLong("part") * IDS_OF_A_PART + row.getLong("id"),
                        new Explanation(
                                row.getString("url"),
                                row.getString("page"),
                                ColumnReaders.constant(row, "fate", Explanation.Fate.class),
                                row.getString("rule"),
                                row.getString("reason"),
                                List.of(Json.read(row.getString("versions"), TriedVersion[].class)),
                                row.getString("file"))))
                .list();
        return Page.of(read, size, Numbered::cursor, Numbered::explanation);
    }
}
