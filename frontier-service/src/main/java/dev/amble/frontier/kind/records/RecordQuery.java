package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.message.Entry;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a records unit asks of its tables. */
@Internal
public sealed interface RecordQuery<A> extends Query<A> {
    /** How far the job has collected this seed. */
    record LastMark(String job) implements RecordQuery<Mark> {}

    /** The pages from which earlier runs got no good record. */
    record OwedPages(String job) implements RecordQuery<List<Errand>> {}

    /** Which of these entry ids the job has a record for. */
    sealed interface StoredIds extends RecordQuery<Set<UUID>> {
        List<UUID> ids();
    }

    record FormerIdsOfPage(ListPage page) implements StoredIds {
        @Override
        public List<UUID> ids() {
            return page.entries().stream()
                    .flatMap(entry -> entry.formerId().stream())
                    .toList();
        }
    }

    /** @param errand that brought the entry's page */
    record FormerIdOfEntry(ListedEntry entry, Errand errand) implements StoredIds {
        @Override
        public List<UUID> ids() {
            return entry.formerId().stream().toList();
        }
    }

    /** Whether the job has the entry's record with this listing date. If so, it is noted as still listed. */
    record StillListed(String job, ListedEntry entry, Entry.Listed date) implements RecordQuery<Boolean> {}

    /** Stores the record. The answer says whether it is new or has changed. */
    record UpsertRecord(ListedEntry entry) implements RecordQuery<Boolean> {}

    /** Saves the record as an item. The answer is false when the run already has it. */
    record SaveItem(ListedEntry entry, long number) implements RecordQuery<Boolean> {}

    /** What the unit's alerts need to say. */
    record AlertEvidence(boolean withInvalid, List<String> emptyLists) implements RecordQuery<AlertEvidence.Answer> {
        /** @param listsWithRecords those of the empty lists for which the job has records */
        public record Answer(@Nullable InvalidRecord firstInvalid, Set<String> listsWithRecords) {}
    }

    record InvalidRecord(WebUrl url, String problems, BodyRef page) {}
}
