package dev.amble.frontier.plan;

import dev.amble.common.Internal;
import dev.amble.common.action.ActionGuard;
import dev.amble.common.job.Access;
import dev.amble.common.job.Job;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Document;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run's job, and the facts that were fixed when it started.
 *
 * @param startedAt for a replay, when the run began that made its requests
 * @param writesOut whether the frontier fills an out folder for it
 * @param actions recognises action links
 */
public record Plan(
        String run,
        Job job,
        Bounds bounds,
        Instant startedAt,
        boolean loopback,
        boolean checking,
        boolean writesOut,
        ActionGuard actions) {

    public Plan(
            String run,
            Job job,
            Bounds bounds,
            Instant startedAt,
            boolean loopback,
            boolean checking,
            boolean writesOut) {
        this(run, job, bounds, startedAt, loopback, checking, writesOut, actionsOf(job, false));
    }

    /** The same plan, for a run that has a user's session. */
    Plan withSession() {
        return new Plan(run, job, bounds, startedAt, loopback, checking, writesOut, actionsOf(job, true));
    }

    /** The plan that the job would have outside {@code amble check}. */
    @Internal
    public Plan asRealRun() {
        return new Plan(run, job, bounds, startedAt, loopback, false, writesOut, actions);
    }

    private static ActionGuard actionsOf(Job job, boolean signedIn) {
        return new ActionGuard(new ActionRules(signedIn, job.scope().allowActions()));
    }

    /** The job name under which the run stores its marks and validators, if it has one. */
    public Optional<String> remembersAs() {
        return Optional.ofNullable(checking ? null : job.name());
    }

    /** The job name under which it reads those of earlier runs. */
    public Optional<String> recallsAs() {
        return job.options().full() ? Optional.empty() : remembersAs();
    }

    /** The name under which its records are stored. An unnamed job's belong to the run alone. */
    public String recordsAs() {
        return remembersAs().orElse("run:" + run);
    }

    /** The run whose captures answer this one's requests, if it is a replay. */
    @Internal
    public Optional<String> replays() {
        return Optional.ofNullable(job.options().replay());
    }

    public long limit() {
        Integer limit = job.scope().limit();
        return limit == null ? Long.MAX_VALUE : limit;
    }

    /** What the document's robots tags ask, unless the job ignores them. */
    public RobotsTags tagsOf(Document document) {
        return job.scope().ignoreRobotsTags() ? RobotsTags.NONE : RobotsTags.of(document.robotsTag());
    }

    public @Nullable String signedOutSelector() {
        Access.Expiry expiry = job.access().expiredWhen();
        return expiry == null ? null : expiry.select();
    }
}
