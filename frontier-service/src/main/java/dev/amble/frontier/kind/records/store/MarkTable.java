package dev.amble.frontier.kind.records.store;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.records.Mark;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.unit.Unit;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** The tables of what a named job remembers of a seed: its mark, and the pages that its next run must try again. */
@Component
final class MarkTable {
    private static final int OWED_IN_ONE_RUN = 10_000;

    private final Db db;

    MarkTable(Db db) {
        this.db = db;
    }

    Mark of(String job, WebUrl seed) {
        return db.sql("select mark, since from mark where job = ? and md5(seed) = md5(?)", job, seed)
                .query((row, n) -> new Mark(Db.instant(row, "mark"), Db.instant(row, "since")))
                .optional()
                .orElse(Mark.NONE);
    }

    void move(String job, WebUrl seed, Mark mark, Instant now) {
        db.sql("""
                insert into mark values (?, ?, ?, ?, ?) on conflict (job, md5(seed))
                do update set mark = greatest(mark.mark, excluded.mark), since = excluded.since, collected_at = excluded.collected_at
                """, job, seed, mark.newest(), mark.since(), now).update();
    }

    void owe(String job, WebUrl seed, Errand errand) {
        db.sql(
                        "insert into owed_page values (?, ?, ?, ?) on conflict (job, key) do update set errand = excluded.errand, doubted = false",
                        job,
                        errand.key(),
                        seed,
                        Json.write(errand))
                .update();
    }

    void settle(String job, Errand errand) {
        db.sql("delete from owed_page where job = ? and key = ?", job, errand.key())
                .update();
    }

    void doubt(String job, Errand errand) {
        db.sql("update owed_page set doubted = true where job = ? and key = ?", job, errand.key())
                .update();
    }

    void settleDoubted(String job, WebUrl seed) {
        db.sql("delete from owed_page where job = ? and seed = ? and doubted", job, seed)
                .update();
    }

    /** Also what the host's seeds of other runs owe, since a seed with a date in it is another URL each night. */
    List<Errand> owed(String job, Unit unit) {
        return db.sql("""
                select errand from owed_page o
                where job = ? and split_part(seed, '/', 3) = split_part(?, '/', 3)
                    and not exists (select from unit u where u.seed = o.seed and u.run_id = ? and u.id <> ?)
                limit ?
                """, job, unit.seed(), unit.run(), unit.id(), OWED_IN_ONE_RUN)
                .query((row, n) -> Json.read(row.getString(1), Errand.class))
                .list();
    }
}
