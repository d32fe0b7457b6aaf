package dev.amble.frontier.images.learn;

import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import java.util.List;
import org.springframework.stereotype.Component;

/** The table of the thumbnail-to-original rewrites that have been learned for each host. It outlives runs. */
@Component
public final class LearnedRules {
    private static final int MOST_FOR_A_HOST = 20;

    private final Db db;

    LearnedRules(Db db) {
        this.db = db;
    }

    List<Rewrite> of(RuleScope scope) {
        return db.sql(
                        "select rewrite from learned_rule where host = ? and link = ? order by learned_at desc limit ?",
                        scope.host(),
                        scope.link().text(),
                        MOST_FOR_A_HOST)
                .query((row, n) -> Json.read(row.getString(1), Rewrite.class))
                .list();
    }

    void keep(RuleScope scope, Rewrite rewrite) {
        db.sql(
                        "insert into learned_rule values (?, ?, ?, ?) on conflict (host, key) do update set learned_at = excluded.learned_at",
                        scope.host(),
                        scope.key(rewrite),
                        scope.link().text(),
                        Json.write(rewrite))
                .update();
    }

    void drop(RuleScope scope, Rewrite rewrite) {
        db.sql("delete from learned_rule where host = ? and key = ?", scope.host(), scope.key(rewrite))
                .update();
    }
}
