package dev.amble.frontier.images.learn;

import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.frontier.db.Db;
import java.util.List;
import org.springframework.stereotype.Component;

/** The rewrites that each host of thumbnails has taught, kept between runs. */
@Component
public final class LearnedRules {
    private static final int MOST_FOR_A_HOST = 20;

    private final Db db;

    LearnedRules(Db db) {
        this.db = db;
    }

    List<Rewrite> of(Host host) {
        return db.sql(
                        "select rewrite from learned_rule where host = ? order by learned_at desc limit ?",
                        host,
                        MOST_FOR_A_HOST)
                .query((row, n) -> Json.read(row.getString(1), Rewrite.class))
                .list();
    }

    void keep(Host host, Rewrite rewrite) {
        db.sql(
                        "insert into learned_rule values (?, ?, ?) on conflict (host, key) do update set learned_at = excluded.learned_at",
                        host,
                        rewrite.key(),
                        Json.write(rewrite))
                .update();
    }

    void drop(Host host, Rewrite rewrite) {
        db.sql("delete from learned_rule where host = ? and key = ?", host, rewrite.key())
                .update();
    }
}
