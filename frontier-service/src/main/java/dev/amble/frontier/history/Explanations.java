package dev.amble.frontier.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.api.Explanation;
import dev.amble.common.api.Page;
import dev.amble.common.api.TriedVersion;
import dev.amble.common.text.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriUtils;

/** Answers {@code amble why}: what became of each picture, page and link of a run. */
@Component
@Internal
public final class Explanations {
    private static final List<String> PARTS = List.of("""
            select p.id, p.url, p.page, p.rule, p.reason, p.versions, i.file,
                   case when p.kept then 'kept' when p.kept is null then 'pending'
                        when p.rule = 'file.failed' then 'skipped' else 'left_out' end
            from history.pictures p
            left join item i on i.unit_id = p.unit and i.sha256 = p.sha256 and not i.withdrawn
            where p.run = :run""", """
            select seq, url, page, null, null, '[]'::jsonb, file, 'kept' from item
            where run_id = :run and not withdrawn
              and (kind <> 'images' or not exists (select from picture where run_id = :run))""", """
            select id, url, null, cause, reason, '[]'::jsonb, null, 'skipped' from history.skipped s
            where run = :run and not exists (select from picture p where p.run_id = :run and p.url = s.url)""", """
            select id, url, page, rule, reason, '[]'::jsonb, null, 'left_out' from left_out where run_id = :run""");

    /** Each part is limited by itself, so that its index is read only as far as the page needs. */
    private static final String PAGE_OF_A_PART = """
            (select %1$d as part, * from (%2$s) e (id, url, page, rule, reason, versions, file, fate)
             where %1$d >= :part and id > case when %1$d = :part then :id else -1 end
               and (strpos(lower(concat_ws(' ', url, file, versions::text)), lower(:typed)) > 0
                    or :escaped <> :typed and strpos(lower(concat_ws(' ', url, versions::text)), lower(:escaped)) > 0)
             order by id limit :size)""";

    private static final String SELECT = IntStream.range(0, PARTS.size())
            .mapToObj(n -> PAGE_OF_A_PART.formatted(n + 1, PARTS.get(n)))
            .collect(Collectors.joining(" union all ", "", " order by part, id limit :size"));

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
