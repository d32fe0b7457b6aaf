package dev.amble.frontier.images.learn;

import dev.amble.common.message.Candidate;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.images.ladder.LinkShape;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The rewrites that each host of thumbnails has taught, kept between runs. */
@Component
public final class LearnedRules {
    private static final int MOST_FOR_A_HOST = 20;

    private final Db db;

    LearnedRules(Db db) {
        this.db = db;
    }

    /** A rule holds for thumbnails on one host with one kind of link, so that it never takes a cover for its album. */
    record Kind(Host host, LinkShape link) {
        static Kind of(Candidate candidate) {
            return new Kind(candidate.shown().host(), LinkShape.of(candidate));
        }

        UUID key(Rewrite rewrite) {
            return Digests.key(host.name(), link.text(), rewrite.key().toString());
        }
    }

    List<Rewrite> of(Kind kind) {
        return db.sql(
                        "select rewrite from learned_rule where host = ? and link = ? order by learned_at desc limit ?",
                        kind.host(),
                        kind.link().text(),
                        MOST_FOR_A_HOST)
                .query((row, n) -> Json.read(row.getString(1), Rewrite.class))
                .list();
    }

    void keep(Kind kind, Rewrite rewrite) {
        db.sql(
                        "insert into learned_rule values (?, ?, ?, ?) on conflict (host, key) do update set learned_at = excluded.learned_at",
                        kind.host(),
                        kind.key(rewrite),
                        kind.link().text(),
                        Json.write(rewrite))
                .update();
    }

    void drop(Kind kind, Rewrite rewrite) {
        db.sql("delete from learned_rule where host = ? and key = ?", kind.host(), kind.key(rewrite))
                .update();
    }
}
