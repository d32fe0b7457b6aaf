package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Errand;
import java.util.List;
import java.util.UUID;

/** What a records unit writes to its tables. */
@Internal
public sealed interface RecordWrite extends JobEffect.Write {
    record AddParent(UUID entry, String parentKey) implements RecordWrite {}

    /** @param file has its path in the out folder for a name */
    record RememberFile(WebUrl value, Document file) implements RecordWrite {}

    record AttachFiles(ListedEntry record, List<String> paths, long number) implements RecordWrite {}

    record SetAside(ListedEntry invalid) implements RecordWrite {}

    record SaveFill(String job, FieldFill fill) implements RecordWrite {}

    /** Has the next run read again the recent records that lack the field. */
    record ForgetUnfilled(String job, FieldFill fill) implements RecordWrite {}

    record MoveMark(String job, Mark mark) implements RecordWrite {}

    /** Has the next run fetch the page, unless this one settles it. Written before the fetch, and once for each unit. */
    record OwePage(String job, Errand page) implements RecordWrite {}

    record SettlePage(String job, Errand page) implements RecordWrite {}

    /** The page gave a good record, but one of its lists was empty. The unit's end decides whether it stays owed. */
    record DoubtPage(String job, Errand page) implements RecordWrite {}

    record SettleDoubtedPages(String job) implements RecordWrite {}
}
