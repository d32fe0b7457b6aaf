package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import org.jspecify.annotations.Nullable;

/** Something that has happened to a unit. */
@Internal
public sealed interface Event {
    record Started() implements Event {}

    /** @param known the copy of the page that the job's name held before */
    record Read(Errand errand, Outcome.Read read, @Nullable Document known) implements Event {}

    /** The errand has been given up, after any retries. */
    record Failed(Errand errand, Outcome.Failed failure) implements Event {}

    /** A render has sent something ahead of its outcome. It may come more than once. */
    record Progress(Purpose.Render render, Found found) implements Event {}

    /** A link has left the backlog, and no other unit had claimed it. Without {@link JobEffect.Admit} it is not fetched. */
    record Admitted(Errand errand, Track track) implements Event {}

    /** {@code amble retry} takes up a skipped errand. {@link JobEffect.Requeue} puts it back in the backlog. */
    record Retried(Errand errand) implements Event {}

    /** The outcomes so far have been applied, and links are about to leave the backlog. */
    record Idle() implements Event {}

    /** No task is open and no link may start. The policy must answer with {@link JobEffect.Finish}. */
    record Drained() implements Event {}

    /** The database's answer to a {@link Query}. */
    record Answered(Query<?> query, Object answer) implements Event {
        @SuppressWarnings("unchecked") // Query.answered makes these, and takes only an answer of the query's type
        public <A> A to(Query<A> asked) {
            if (!asked.equals(query)) throw new IllegalArgumentException("this does not answer " + asked);
            return (A) answer;
        }
    }

    /** An effect that comes back as an event, so that it is decided with the counts that earlier effects left. */
    non-sealed interface FollowUp extends Event, JobEffect {}
}
