package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Tally;
import dev.amble.frontier.unit.Track;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Something that a policy wants done. All of a unit's effects commit in the transaction that brought the event. */
@Internal
public sealed interface JobEffect
        permits JobEffect.Enqueue,
                JobEffect.Start,
                JobEffect.Admit,
                JobEffect.Decline,
                JobEffect.GiveUpClaim,
                JobEffect.Requeue,
                JobEffect.Claim,
                JobEffect.Save,
                JobEffect.SaveInBatch,
                JobEffect.Attach,
                JobEffect.Withdraw,
                JobEffect.Skip,
                JobEffect.LeaveOut,
                JobEffect.Count,
                JobEffect.Raise,
                JobEffect.Note,
                JobEffect.Finish,
                JobEffect.Write,
                Query,
                Event.FollowUp {
    /** Puts an errand in the backlog, unless the unit has met {@code key} before. */
    record Enqueue(Track track, Errand errand, UUID key) implements JobEffect {
        public Enqueue(Track track, Errand errand) {
            this(track, errand, errand.key());
        }
    }

    /** Makes a task at once, past the backlog and the visited set. */
    record Start(Errand errand) implements JobEffect {}

    /** Makes a task of the {@link Event.Admitted} link. */
    record Admit(@Nullable Wait after) implements JobEffect {
        public static final Admit NOW = new Admit(null);
    }

    /** Skips the {@link Event.Admitted} link, which may still be fetched if it is enqueued under another key. */
    record Decline(Reason why) implements JobEffect {}

    /** Leaves the {@link Event.Admitted} link unfetched, and free to be fetched if it is enqueued under another key. */
    record GiveUpClaim() implements JobEffect {}

    /** Puts the {@link Event.Retried} errand back in the backlog. */
    record Requeue(Track track) implements JobEffect {}

    /** Keeps every unit of the run from fetching the errand with this key. */
    record Claim(UUID key) implements JobEffect {}

    /** Saves an item unless the run has it. Later queries see it. */
    record Save(Catch item) implements JobEffect {}

    /** The same in one statement with the transaction's other items, for a policy that never looks its items up. */
    record SaveInBatch(Catch item) implements JobEffect {}

    /** Saves a file that belongs to other items, such as a page's style sheet. It does not count as saved. */
    record Attach(Catch file) implements JobEffect {}

    /** Takes back an item that this unit saved. */
    record Withdraw(UUID item) implements JobEffect {}

    /** Records why an errand was given up, so that {@code amble retry} can take it up again. */
    record Skip(Errand errand, Reason why) implements JobEffect {}

    /** Records a link of the page that is not followed. Nobody tried it, so it does not count as skipped. */
    record LeaveOut(WebUrl page, LeftOut link) implements JobEffect {}

    record Count(Counter counter, long more) implements JobEffect {
        public void addTo(Tally tally) {
            switch (counter) {
                case CANDIDATES -> tally.candidates += more;
                case UNCHANGED -> tally.unchanged += more;
                case INVALID -> tally.invalid += more;
            }
        }
    }

    record Raise(Alert alert) implements JobEffect {}

    record Note(String text) implements JobEffect {}

    /** @param reason why the unit stops */
    record Finish(String reason) implements JobEffect {}

    /** A change to the tables of one kind of job, which its {@link KindStore} makes. */
    non-sealed interface Write extends JobEffect {}

    /** The counts that a policy keeps. The ring counts what is saved, skipped and requested. */
    enum Counter {
        CANDIDATES,
        UNCHANGED,
        INVALID
    }
}
