package dev.amble.frontier.retention;

import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.PrunableStore.Shelf;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Removes the loose bodies that no row refers to.
 *
 * <p>A run puts a body some time before a row names it, so a body is safe only if it was last written before every
 * unfinished run began. Even then a run may put it again between the look at its age and the removal. It is therefore
 * set aside first, where it can still be read, and judged once more: any run that put it meanwhile is either still
 * unfinished, and older than the body, or has written its rows.
 */
final class UnusedBodies {
    static final int BATCH = 500;

    /** No download lasts this long without a byte. */
    private static final Duration STALE_PARTIAL = Duration.ofHours(6);

    private final Cleanup cleanup;
    private final PrunableStore store;
    private long removed;

    UnusedBodies(Cleanup cleanup) {
        this.cleanup = cleanup;
        this.store = cleanup.store();
    }

    /** Returns how many were removed. */
    long remove(Instant cutoff) {
        store.removePartials(cleanup.clock().instant().minus(STALE_PARTIAL));
        store.downloads().removeAll(cleanup.beforeUnfinishedRuns());
        // A run from before captures names few of its pages, and keeps them all the same until its retention is up.
        Instant beforeKeptRuns =
                cleanup.beforeRuns("not pruned and not exists (select from capture where run_id = run.id)");
        Instant old = Collections.min(List.of(cutoff, beforeKeptRuns, cleanup.beforeUnfinishedRuns()));
        inBatches(Shelf.KEPT, old, hashes -> cleanup.unnamed(hashes).forEach(store::setAside));
        inBatches(Shelf.ASIDE, cleanup.beforeUnfinishedRuns(), hashes -> removed += judge(hashes));
        return removed;
    }

    /** Takes bodies that were set aside, and written before every unfinished run. Returns how many it removed. */
    long judge(Collection<String> hashes) {
        Set<String> unused = cleanup.unnamed(hashes);
        for (String hash : hashes) {
            if (unused.contains(hash)) {
                store.discard(hash);
            } else {
                store.restore(hash);
            }
        }
        return unused.size();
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
