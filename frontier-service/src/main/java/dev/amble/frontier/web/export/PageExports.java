package dev.amble.frontier.web.export;

import dev.amble.common.store.BodyStore;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.offline.SitePaths;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Writes the exports that are made by reading saved pages again. */
@Component
final class PageExports {
    private static final int MOST_REDIRECTS = 200_000;
    private static final int MOST_SEEDS = 1000;

    private final JdbcClient sql;
    private final BodyStore store;

    PageExports(JdbcClient sql, BodyStore store) {
        this.sql = sql;
        this.store = store;
    }

    void site(Archives.Subject subject, OutputStream out) throws IOException {
        Start start = start(subject);
        new SiteExport(new StoredPages(store), start.paths(), start.seeds()).write(subject.items(), out);
    }

    void markdown(Archives.Subject subject, OutputStream out) throws IOException {
        SitePaths paths = start(subject).paths();
        new MarkdownExport(new StoredPages(store), subject.items()).writeFiles(paths, out);
    }

    void linesWithText(Archives.Subject subject, OutputStream out) throws IOException {
        new MarkdownExport(new StoredPages(store), subject.items()).writeLines(out);
    }

    private record Start(SitePaths paths, List<WebUrl> seeds) {}

    private Start start(Archives.Subject subject) {
        String runs = subject.scope() == ExportSnapshot.Scope.RUN ? "r.id = ?" : "r.job = ? and not r.checking";
        boolean hasPages = sql.sql(
                        "select exists (select from run r join item i on i.run_id = r.id where i.kind = 'pages' and "
                                + runs + ")")
                .param(subject.name())
                .query(Boolean.class)
                .single();
        if (!hasPages) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST,
                    subject.name() + " has no saved pages. This format is for the runs of `amble pages`.");
        }
        Map<UUID, WebUrl> redirects = new HashMap<>();
        sql.sql("select source, target from redirect d join run r on r.id = d.run_id where " + runs
                        + " order by r.started_at desc limit " + MOST_REDIRECTS)
                .param(subject.name())
                .query(row -> {
                    redirects.putIfAbsent(
                            SitePaths.keyOf(WebUrl.stored(row.getString(1))), WebUrl.stored(row.getString(2)));
                });
        Function<WebUrl, Optional<WebUrl>> target = url -> Optional.ofNullable(redirects.get(SitePaths.keyOf(url)));
        List<WebUrl> seeds = sql
                .sql("select u.seed from unit u join run r on r.id = u.run_id where " + runs
                        + " group by u.seed order by min(u.id) limit " + MOST_SEEDS)
                .param(subject.name())
                .query((row, n) -> WebUrl.stored(row.getString(1)))
                .list()
                .stream()
                .map(seed -> target.apply(seed).orElse(seed))
                .toList();
        return new Start(new SitePaths(seeds, target), seeds);
    }
}
