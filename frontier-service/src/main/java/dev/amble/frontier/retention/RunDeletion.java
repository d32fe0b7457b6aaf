package dev.amble.frontier.retention;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.api.Deletion;
import dev.amble.frontier.capture.StoreState;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.run.IllegalMoveException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Deletes runs at a user's request, with every body that nothing else names. Out folders are left alone. */
@Component
@Internal
public final class RunDeletion {
    private static final int IDS_SHOWN = 20;

    /** A sweep that takes longer finishes the deletion when it is done. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Db db;
    private final TransactionTemplate transaction;
    private final RetentionLock lock;
    private final Retention retention;
    private final StoreState store;

    RunDeletion(Db db, TransactionTemplate transaction, RetentionLock lock, Retention retention, StoreState store) {
        this.db = db;
        this.transaction = transaction;
        this.lock = lock;
        this.retention = retention;
        this.store = store;
    }

    /** The runs that meet all that is given. */
    public record Choice(
            @Nullable String run,
            @Nullable String job,
            @Nullable Instant endedBefore) {}

    /** Changes nothing, but refuses whatever {@link #delete} would. */
    public Deletion preview(Choice choice) {
        List<String> runs = deletable(choice, "");
        return new Deletion(runs.size(), shown(runs), items(runs), 0, false, null);
    }

    /** Deletes all the chosen runs or, with an {@link IllegalMoveException}, none. */
    public Deletion delete(Choice choice) {
        List<String> runs = requireNonNull(transaction.execute(status -> {
            List<String> locked = deletable(choice, " for update");
            db.rows("update run set deleting = true where id = any (?::text[])", locked, run -> run)
                    .update();
            return locked;
        }));
        if (runs.isEmpty()) return new Deletion(0, runs, 0, 0, false, null);
        long items = items(runs);
        Optional<Long> files = lock.within(PATIENCE, cleanup -> {
            if (cleanup.held()) return 0L;
            new DeletedRuns(cleanup).removeRows();
            return new ReleasedBodies(cleanup).remove();
        });
        boolean pending = db.sql("""
                        select exists (select from run where deleting) or exists (select from released_body)
                            or exists (select from segment_removal where urgent)""").query(Boolean.class).single();
        String waitsFor = pending ? oldestUnfinishedRun().orElse(null) : null;
        retention.hurry();
        return new Deletion(runs.size(), shown(runs), items, files.orElse(0L), pending, waitsFor);
    }

    private List<String> deletable(Choice choice, String locking) {
        store.heldUntil().ifPresent(end -> {
            throw new IllegalMoveException(
                    "the store is held for a back-up until %s; `amble store release` ends that".formatted(end));
        });
        List<String> runs = db.sql(
                        """
                        select id from run
                        where not checking and (?::text is null or id = ?) and (?::text is null or job = ?)
                            and (?::timestamptz is null or ended_at < ?::timestamptz)
                        order by started_at, id""" + locking,
                        choice.run(),
                        choice.run(),
                        choice.job(),
                        choice.job(),
                        choice.endedBefore(),
                        choice.endedBefore())
                .query((row, n) -> row.getString(1))
                .list();
        db.rows(
                        "select r.id, other.id, other.replay_of from run r join run other on " + DeletedRuns.DEPENDANT
                                + " where r.id = any (?::text[]) order by r.id <> other.id limit 1",
                        runs,
                        run -> run)
                .query((row, n) -> whyNot(row.getString(1), row.getString(2), row.getString(3)))
                .optional()
                .ifPresent(why -> {
                    throw new IllegalMoveException(why);
                });
        return runs;
    }

    private static String whyNot(String run, String unfinished, @Nullable String replayOf) {
        String cause = run.equals(unfinished)
                ? "it has not ended"
                : run.equals(replayOf)
                        ? "run " + unfinished + " is replaying it"
                        : "run " + unfinished + " of the same job has not ended";
        return "run %s cannot be deleted: %s. Wait for that, or: amble cancel %s".formatted(run, cause, unfinished);
    }

    private long items(List<String> runs) {
        return db.rows("select coalesce(sum(saved), 0) from unit where run_id = any (?::text[])", runs, run -> run)
                .query(Long.class)
                .single();
    }

    private Optional<String> oldestUnfinishedRun() {
        return db.sql(
                        "select id from run where status in ('running', 'paused') and not checking order by started_at limit 1")
                .query(String.class)
                .optional();
    }

    private static List<String> shown(List<String> runs) {
        return runs.stream().limit(IDS_SHOWN).toList();
    }
}
