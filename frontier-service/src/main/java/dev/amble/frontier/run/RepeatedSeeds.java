package dev.amble.frontier.run;

import dev.amble.frontier.db.Db;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds a seed of a new run that another run had within the hour. */
@Component
final class RepeatedSeeds {
    private static final int MOST_LOOKED_UP = 1000;

    private final Db db;

    RepeatedSeeds(Db db) {
        this.db = db;
    }

    /** The run's units must have been made. */
    Optional<String> warning(String run, List<String> seeds, Instant now) {
        Instant since = now.minus(Duration.ofHours(1));
        List<String> suspects = seeds.size() <= MOST_LOOKED_UP ? seeds : shared(run, since);
        return db.sql("""
                select u.seed, r.id from unit u join run r on r.id = u.run_id
                where u.seed = any(?::text[]) and r.id <> ? and r.started_at > ? and not r.checking and r.replay_of is null
                order by r.started_at desc limit 1
                """, suspects.toArray(String[]::new), run, since)
                .query((row, n) ->
                        "%s was already run within the hour, in run %s".formatted(row.getString(1), row.getString(2)))
                .optional();
    }

    /** An intersection, since Postgres knows nothing yet of the new rows and might make a nested loop of a join. */
    private List<String> shared(String run, Instant since) {
        return db.sql("""
                select seed from unit where run_id = any(array(select id from run where id <> ? and started_at > ? and not checking))
                intersect select seed from unit where run_id = ? limit 1
                """, run, since, run).query((row, n) -> row.getString(1)).list();
    }
}
