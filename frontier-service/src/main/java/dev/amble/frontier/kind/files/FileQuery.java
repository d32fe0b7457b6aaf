package dev.amble.frontier.kind.files;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import java.util.UUID;

/** What a files unit asks of what its job's name remembers. */
@Internal
public sealed interface FileQuery extends Query<Boolean> {
    /** Whether an earlier run saved a file from this link. */
    record KnownLink(String job, Errand errand) implements FileQuery {}

    /** Remembers that the link gave this file. The answer says whether an earlier run had the same bytes. */
    record Remember(String job, UUID link, Document file, Catch item) implements FileQuery {}
}
