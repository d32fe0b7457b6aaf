package dev.amble.frontier.run;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Access;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.RunOptions;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.history.History;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds the run that a job wants to replay, and ties the new run to it. */
@Component
record ReplaySources(Db db, History history, Alerts alerts) {
    /**
     * @param asOf the moment that {@code {today}} stands for
     * @param thinned whether retention has left only the captures behind its items
     */
    record Source(String run, Instant asOf, boolean signedIn, boolean thinned) {
        /** Without a name, a replay reads and changes nothing that the job remembers. It needs no session and no pause. */
        Job replayOf(Job job) {
            RunOptions given = job.options();
            return new Job(
                    null,
                    job.seeds(),
                    job.zone(),
                    null,
                    job.recipe(),
                    job.scope(),
                    job.pace(),
                    null,
                    new Access(
                            job.access().userAgent(),
                            Map.of(),
                            null,
                            false,
                            job.access().expiredWhen()),
                    job.alert(),
                    new RunOptions(
                            given.full(),
                            given.since(),
                            given.maxTime(),
                            given.out(),
                            given.filename(),
                            run,
                            given.keepCaptures()));
        }
    }

    /** A replay holds only the captures that it used, so it stands for its own source while that exists. */
    Optional<Source> of(Job job) {
        String name = job.options().replay();
        if (name == null) return Optional.empty();
        List<String> runs = history.runsCalled(name);
        if (runs.size() > 1) throw refusal("several runs start with " + name + ", such as " + String.join(", ", runs));
        if (runs.isEmpty()) throw refusal("there is no run " + name + "; `amble runs` lists them");
        return db.sql("""
                        select s.id, coalesce(s.as_of, s.started_at) as as_of, s.signed_in,
                               s.pruned and (s.spec -> 'options' ->> 'keepCaptures')::boolean is not true as thinned
                        from run named join run s on s.id in (named.id, named.replay_of)
                        where named.id = ? and not s.deleting and exists (select from capture where run_id = s.id)
                        order by s.id = named.id limit 1
                        """, runs.get(0))
                .query((row, n) -> new Source(
                        row.getString("id"),
                        requireNonNull(Db.instant(row, "as_of")),
                        row.getBoolean("signed_in"),
                        row.getBoolean("thinned")))
                .optional()
                .or(() -> {
                    throw refusal("run " + runs.get(0) + " has no captures: it got no answer, or ran before Amble kept"
                            + " them. Run the job once without replay");
                });
    }

    /** Call it in the transaction that makes the run. The source cannot be deleted from then until the run ends. */
    void attach(String run, Source source) {
        if (db.sql("select id from run where id = ? and not deleting for key share", source.run())
                .query(String.class)
                .optional()
                .isEmpty()) {
            throw refusal("run " + source.run() + " has just been deleted");
        }
        // A signed-in run leaves out more links, and its replay must not look for those.
        db.sql(
                        "update run set replay_of = ?, as_of = ?, signed_in = ? where id = ?",
                        source.run(),
                        source.asOf(),
                        source.signedIn(),
                        run)
                .update();
        alerts.note(run, "this is a replay of run " + source.run() + ", and makes no request");
        if (source.thinned()) {
            alerts.note(
                    run,
                    "run %s is older than the retention, so it has only the captures behind its items; keepCaptures: true keeps all"
                            .formatted(source.run()));
        }
    }

    private static InvalidJobException refusal(String why) {
        return new InvalidJobException("cannot replay: " + why);
    }
}
