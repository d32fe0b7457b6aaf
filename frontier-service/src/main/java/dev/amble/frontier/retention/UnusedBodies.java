package dev.amble.frontier.retention;

import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.PrunableStore.Shelf;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Removes the bodies that no row refers to.
 *
 * <p>A run puts a body some time before a row names it, so a body is safe only if it was last written before every
 * unfinished run began. Even then a run may put it again between the look at its age and the removal. It is therefore
 * set aside first, where it can still be read, and judged once more: any run that put it meanwhile is either still
 * unfinished, and older than the body, or has written its rows.
 */
final class UnusedBodies {
    private static final int BATCH = 500;

    /** For the difference between the store's clock and the database's. */
    private static final Duration SKEW = Duration.ofMinutes(5);

    /** No download lasts this long without a byte. */
    private static final Duration STALE_PARTIAL = Duration.ofHours(6);

    private static final String UNUSED = """
            select hash from unnest(?) hash
            where not exists (select from item where sha256 = hash)
              and not exists (select from known_copy where sha256 = hash)
              and not exists (select from alert where sha256 = hash)
              and not exists (select from invalid_record where sha256 = hash)
              and not exists (select from asset where sha256 = hash)""";

    private final JdbcClient sql;
    private final PrunableStore store;
    private final Clock clock;
    private long removed;

    UnusedBodies(JdbcClient sql, PrunableStore store, Clock clock) {
        this.sql = sql;
        this.store = store;
        this.clock = clock;
    }

    /** Returns how many were removed. */
    long remove(Instant cutoff) {
        store.removePartials(clock.instant().minus(STALE_PARTIAL));
        Instant old = Collections.min(List.of(cutoff, beforeUnfinishedRuns()));
        inBatches(Shelf.KEPT, old, hashes -> unused(hashes).forEach(store::setAside));
        inBatches(Shelf.ASIDE, beforeUnfinishedRuns(), this::judge);
        return removed;
    }

    private void judge(List<String> hashes) {
        Set<String> unused = unused(hashes);
        for (String hash : hashes) {
            if (unused.contains(hash)) {
                store.discard(hash);
                removed++;
            } else {
                store.restore(hash);
            }
        }
    }

    private Instant beforeUnfinishedRuns() {
        return sql.sql("select started_at from run where status in ('running', 'paused') order by started_at limit 1")
                .query((row, n) -> row.getTimestamp("started_at").toInstant().minus(SKEW))
                .optional()
                .orElse(Instant.MAX);
    }

    private Set<String> unused(List<String> hashes) {
        return sql.sql(UNUSED)
                .param(hashes.toArray(String[]::new))
                .query((row, n) -> row.getString("hash"))
                .set();
    }

    private void inBatches(Shelf shelf, Instant writtenBefore, Consumer<List<String>> action) {
        List<String> batch = new ArrayList<>();
        store.list(shelf, writtenBefore, hash -> {
            batch.add(hash);
            if (batch.size() == BATCH) {
                action.accept(batch);
                batch.clear();
            }
        });
        action.accept(batch);
    }
}
