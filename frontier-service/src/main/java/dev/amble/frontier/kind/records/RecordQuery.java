package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Entry;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.PendingRecord;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a records unit asks of its tables. */
@Internal
public sealed interface RecordQuery<A> extends Query<A> {
    /** How far the job has collected this seed. */
    record LastMark(String job) implements RecordQuery<Mark> {}

    /** The pages from which earlier runs got no good record. */
    record OwedPages(String job) implements RecordQuery<List<Errand>> {}

    /** Gives a list's stored records the keys that they have under the job as it now is. */
    record Rekey(String job, Rekeying keys) implements RecordQuery<Rekey.Answer> {
        /** @param clashing records that keep their old key, because a different record has their new one */
        public record Answer(long moved, long merged, long clashing) {}
    }

    /** Which of these entry ids the job has a record for. */
    record FormerIdsOfPage(ListPage page) implements RecordQuery<Set<UUID>> {
        public List<UUID> ids() {
            return page.formerKeys().entrySet().stream()
                    .flatMap(key -> Stream.of(key.getKey(), key.getValue()))
                    .map(key -> RecordKeys.id(page.list().name(), key))
                    .toList();
        }
    }

    /**
     * The key under which the entry's record was first stored, or else the entry's own.
     *
     * @param errand that brought the entry's page
     */
    record StoredKey(ListedEntry entry, Errand errand) implements RecordQuery<String> {}

    /** How often the fields of this seed's records have had values. */
    record FillHistory(String job) implements RecordQuery<List<FieldFill>> {}

    /** Whether the job has the entry's record with this listing date. If so, it is noted as still listed. */
    record StillListed(String job, ListedEntry entry, Entry.Listed date) implements RecordQuery<Boolean> {}

    /** The path of the file that the job already has for this value of a field. */
    record KnownFile(PendingRecord record, WebUrl value) implements RecordQuery<Optional<String>> {}

    /** Stores the record. The answer says whether it is new or has changed. */
    record UpsertRecord(ListedEntry entry, ListSpec list) implements RecordQuery<Boolean> {}

    /** Saves the record as an item. The answer is false when the run already has it. */
    record SaveItem(ListedEntry entry, long number) implements RecordQuery<Boolean> {}

    /** What the unit's alerts need to say. */
    record AlertEvidence(boolean withInvalid, List<String> emptyLists) implements RecordQuery<AlertEvidence.Answer> {
        /** @param listsWithRecords those of the empty lists for which the job has records */
        public record Answer(@Nullable InvalidRecord firstInvalid, Set<String> listsWithRecords) {}
    }

    record InvalidRecord(WebUrl url, String problems, BodyRef page) {}
}
