package dev.amble.fetcher.robots;

import dev.amble.common.url.WebUrl;
import java.sql.Timestamp;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores robots.txt files in Postgres. */
public final class RobotsTable implements RobotsStore {
    private final JdbcClient jdbc;

    public RobotsTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public Optional<Copy> load(WebUrl url) {
        return jdbc.sql("select text, fetched_at, expires_at from robots where url = ?")
                .param(url.toString())
                .query((row, number) -> new Copy(
                        row.getBytes("text"),
                        row.getTimestamp("fetched_at").toInstant(),
                        row.getTimestamp("expires_at").toInstant()))
                .optional();
    }

    @Override
    public void save(WebUrl url, Copy copy) {
        jdbc.sql("""
                insert into robots (url, text, fetched_at, expires_at) values (?, ?, ?, ?)
                on conflict (url) do update
                set text = excluded.text, fetched_at = excluded.fetched_at, expires_at = excluded.expires_at""")
                .params(url.toString(), copy.text(), Timestamp.from(copy.fetchedAt()), Timestamp.from(copy.expiresAt()))
                .update();
    }

    /** A copy stands in for an unreachable file for 30 days (RFC 9309, section 2.3.1.4). */
    public void prune() {
        jdbc.sql("delete from robots where fetched_at < now() - interval '30 days'")
                .update();
    }
}
