package dev.amble.frontier.delivery;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import dev.amble.common.item.Item;
import dev.amble.common.out.OutFolder;
import dev.amble.common.store.BodyStore;
import dev.amble.frontier.history.ItemRows;
import dev.amble.frontier.pulse.RunChore;
import dev.amble.frontier.ring.Ring;
import dev.amble.frontier.run.Finisher;
import dev.amble.frontier.run.RunControl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Writes the items that are marked unwritten to their runs' folders, and then clears the mark. A folder takes an item
 * once however often it is offered, so a frontier may die between the two.
 */
@Component
final class OutFolderWriter extends RunChore {
    private static final int BATCH = 250;

    /** Rows that someone else holds are left for the next round, so this never waits for a lock. */
    private static final String CLEAR = """
            update item set unwritten = false where id in (
                select i.id from item i
                where i.id = any (?::uuid[]) and i.withdrawn = (i.id = any (?::uuid[]))
                for update skip locked)""";

    private final JdbcClient sql;
    private final TransactionTemplate transaction;
    private final BodyStore store;
    private final RunControl control;
    private final Finisher finisher;

    private final Cache<Path, OutFolder> folders = Caffeine.newBuilder()
            .maximumSize(16)
            .expireAfterAccess(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .removalListener((@Nullable Path path, @Nullable OutFolder folder, RemovalCause cause) ->
                    requireNonNull(folder).close())
            .build();

    /** Paused runs whose folders failed. A resumed or cancelled run is another key, and so is tried at once. */
    private final Cache<Owed, Boolean> resting = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    private record Owed(String run, String folder, String status, Instant resumedAt) {
        Path path() {
            return Path.of(folder);
        }
    }

    OutFolderWriter(
            JdbcClient sql, TransactionTemplate transaction, BodyStore store, RunControl control, Finisher finisher) {
        this.sql = sql;
        this.transaction = transaction;
        this.store = store;
        this.control = control;
        this.finisher = finisher;
    }

    @EventListener(Ring.Moved.class)
    void onMove() {
        wake();
    }

    @Override
    protected void work() {
        folders.cleanUp();
        List<Owed> runs = sql.sql("""
                        select id, out_dir, status, resumed_at from run
                        where out_dir is not null and id = any (array(select distinct run_id from item where unwritten and not held))""")
                .query((row, n) -> new Owed(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getTimestamp(4).toInstant()))
                .list();
        for (Owed owed : runs) {
            if (resting.getIfPresent(owed) != null) continue;
            transaction.execute(status -> writeBatch(owed)).ifPresent(problem -> giveWay(owed, problem));
        }
        if (!runs.isEmpty()) finisher.wake();
    }

    /** Returns what is wrong with the folder, if anything. */
    private Optional<String> writeBatch(Owed owed) {
        // One frontier at a time for each run, or an item could be written after another frontier had removed it.
        if (!sql.sql("select pg_try_advisory_xact_lock(hashtextextended('out ' || ?, 0))")
                .param(owed.run())
                .query(Boolean.class)
                .single()) {
            return Optional.empty();
        }
        List<Item> items = sql.sql(
                        ItemRows.SELECT + "where i.run_id = ? and i.unwritten and not i.held order by i.seq limit ?")
                .params(owed.run(), BATCH)
                .query(ItemRows.MAPPER)
                .list();
        try {
            if (!folder(owed.path()).write(items, this::body).isEmpty()) {
                note(
                        owed,
                        "Some items are missing from " + owed.path()
                                + ": their bytes are no longer in the body store.");
            }
        } catch (IOException e) {
            return Optional.of(OutFolder.explain(owed.path(), e));
        } catch (InvalidPathException e) {
            return Optional.of("cannot write to " + owed.folder() + ": start the stack under a UTF-8 locale");
        }
        sql.sql(CLEAR)
                .param(ids(items.stream()))
                .param(ids(items.stream().filter(Item::withdrawn)))
                .update();
        if (items.size() == BATCH) wake();
        return Optional.empty();
    }

    private void giveWay(Owed owed, String problem) {
        switch (owed.status()) {
            case "running" -> control.pauseFor(owed.run(), problem);
            case "paused" -> resting.put(owed, true);
            default -> {
                // It cannot be resumed, so its items stay in the store alone.
                note(owed, "Some items were not written (" + problem + "); `amble export` gives them.");
                sql.sql("update item set unwritten = false where run_id = ? and unwritten")
                        .param(owed.run())
                        .update();
            }
        }
    }

    private void note(Owed owed, String text) {
        sql.sql("insert into note (run_id, text) values (?, ?) on conflict do nothing")
                .params(owed.run(), text)
                .update();
    }

    private OutFolder folder(Path path) throws IOException {
        OutFolder folder = folders.getIfPresent(path);
        if (folder == null) {
            folder = new OutFolder(path);
            folders.put(path, folder);
        }
        return folder;
    }

    private Optional<InputStream> body(Item item) throws IOException {
        try {
            return Optional.of(store.open(item.body()));
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        }
    }

    private static String[] ids(Stream<Item> items) {
        return items.map(item -> item.id().toString()).toArray(String[]::new);
    }
}
