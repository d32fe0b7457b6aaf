package dev.amble.frontier.records;

import dev.amble.common.message.Document;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.db.Stored;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a records unit keeps between turns. */
@Stored
final class Logbook {
    Mark mark = Mark.NONE;
    NestedLists nested = new NestedLists();

    /** The newest listing date that it has seen. */
    @Nullable
    Instant newest;

    /** The oldest listing date of an entry that it has missed and cannot owe, for want of a usable link. */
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
    boolean limitCutAPage;
    boolean owedEntered;
    boolean anEntryHasRun;
}
