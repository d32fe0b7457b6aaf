package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.db.Stored;
import java.time.Instant;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a records unit keeps between transactions. */
@Internal
@Stored
public final class RecordsState {
    Mark mark = Mark.NONE;
    NestedLists nested = new NestedLists();
    FillCounts fills = new FillCounts();

    /** The lists whose stored records have the keys that this run gives. */
    Set<String> rekeyed = new TreeSet<>();

    /** The newest listing date that it has seen. */
    @Nullable
    Instant newest;

    /** The oldest listing date of an invalid entry that has no link by which the next run could try it again. */
    @Nullable
    Instant oldestMissed;

    /** Why paging stopped, once it has reached the mark or the listing's end. */
    @Nullable
    String pagingEnded;

    /** The top list's first page, which shows why nothing was listed. */
    @Nullable
    Document firstPage;

    /** A page of the top list that could not be read. */
    @Nullable
    Alert brokenListing;

    /** When the cooldown before the present entry is over. */
    @Nullable
    Instant restsUntil;

    /** Whether paging stopped because a next link led to a page without entries. */
    boolean nextPageWasEmpty;

    long listed;
    long savedAtTop;

    /** Records whose files are being fetched. Each holds a place under the limit. */
    long awaitingFiles;

    boolean limitCutAPage;
    boolean owedEntered;
    boolean anEntryHasRun;

    RecordsState copy() {
        var copy = new RecordsState();
        copy.mark = mark;
        copy.nested = nested.copy();
        copy.fills = fills.copy();
        copy.rekeyed.addAll(rekeyed);
        copy.newest = newest;
        copy.oldestMissed = oldestMissed;
        copy.pagingEnded = pagingEnded;
        copy.firstPage = firstPage;
        copy.brokenListing = brokenListing;
        copy.restsUntil = restsUntil;
        copy.nextPageWasEmpty = nextPageWasEmpty;
        copy.listed = listed;
        copy.savedAtTop = savedAtTop;
        copy.awaitingFiles = awaitingFiles;
        copy.limitCutAPage = limitCutAPage;
        copy.owedEntered = owedEntered;
        copy.anEntryHasRun = anEntryHasRun;
        return copy;
    }

    /** The earlier of this moment and {@link #oldestMissed}. */
    Instant noLaterThanMissed(Instant moment) {
        return oldestMissed != null && oldestMissed.isBefore(moment) ? oldestMissed : moment;
    }
}
