package dev.amble.frontier.retention;

import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.PrunableStore.Shelf;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes the bodies of deleted runs that nothing else names: loose ones by the steps of {@link UnusedBodies}, and
 * packed ones by having their segments compacted.
 */
record ReleasedBodies(Cleanup cleanup) {
    /** Returns how many loose bodies were removed. Those that an unfinished run may have written wait for its end. */
    long remove() {
        long removed = 0;
        for (var hashes = dueAfter(""); !hashes.isEmpty(); hashes = dueAfter(hashes.get(hashes.size() - 1))) {
            removed += remove(hashes);
        }
        return removed;
    }

    private List<String> dueAfter(String hash) {
        Instant safe = cleanup.beforeUnfinishedRuns();
        return cleanup.sql()
                .sql("""
                        select sha256 from released_body
                        where sha256 > ? and (written_at is null or written_at < ?::timestamptz) order by sha256 limit ?""")
                .params(hash, safe.equals(Instant.MAX) ? "infinity" : safe.toString(), UnusedBodies.BATCH)
                .query((row, n) -> row.getString(1))
                .list();
    }

    private long remove(List<String> hashes) {
        PrunableStore store = cleanup.store();
        Set<String> unnamed = cleanup.unnamed(hashes);
        cleanup.sql().sql("""
                        insert into segment_removal select distinct segment, true from packed_body where sha256 = any (?)
                        on conflict (segment) do update set urgent = true""").param(unnamed.toArray(String[]::new)).update();
        Map<String, Instant> waiting = new HashMap<>();
        older(Shelf.KEPT, unnamed, waiting).forEach(store::setAside);
        long removed = new UnusedBodies(cleanup).judge(older(Shelf.ASIDE, unnamed, waiting));
        waiting.forEach((hash, writtenAt) -> cleanup.sql()
                .sql("update released_body set written_at = ? where sha256 = ?")
                .params(Timestamp.from(writtenAt), hash)
                .update());
        cleanup.sql()
                .sql("delete from released_body where sha256 = any (?)")
                .param(hashes.stream()
                        .filter(hash -> !waiting.containsKey(hash))
                        .toArray(String[]::new))
                .update();
        return removed;
    }

    /** Those on the shelf that are older than every unfinished run. The others on it are added to {@code waiting}. */
    private List<String> older(Shelf shelf, Set<String> hashes, Map<String, Instant> waiting) {
        Instant safe = cleanup.beforeUnfinishedRuns();
        List<String> older = new ArrayList<>();
        for (String hash : hashes) {
            cleanup.store().writtenAt(shelf, hash).ifPresent(writtenAt -> {
                if (writtenAt.isBefore(safe)) {
                    older.add(hash);
                } else {
                    waiting.put(hash, writtenAt);
                }
            });
        }
        return older;
    }
}
