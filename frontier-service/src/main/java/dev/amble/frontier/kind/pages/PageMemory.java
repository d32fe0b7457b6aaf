package dev.amble.frontier.kind.pages;

import dev.amble.common.Internal;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import java.util.List;
import java.util.UUID;

/** What a pages unit asks of, and tells, the tables that outlive its run. */
@Internal
public final class PageMemory {
    private PageMemory() {}

    /** Marks the job's copy of a page as removed. The answer says whether the job had one. */
    public record MarkRemoved(String job, Errand page, Reason why) implements Query<Boolean> {}

    /** The next pages of the site that the job has and this run has not asked for, in order of key. */
    public record Unlinked(String job, WebUrl site, UUID after) implements Query<List<KnownPage>> {}

    public record KnownPage(UUID key, WebUrl url) {}

    public record Redirect(WebUrl source, WebUrl target) implements JobEffect.Write {}
}
