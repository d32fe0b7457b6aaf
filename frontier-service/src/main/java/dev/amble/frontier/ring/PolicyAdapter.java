package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.PolicyRunner;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a pure {@link JobPolicy} in the ring's transaction: turns the ring's calls into events, and effects into writes. */
final class PolicyAdapter<S> implements Policy, PolicyRunner.Edge {
    private final JobPolicy<S> policy;
    private final KindStore store;
    private final Turn turn;
    private final PolicyRunner<S> runner;

    private Turn.@Nullable Admission admission;
    private @Nullable Track requeuedOn;
    private @Nullable String stopReason;

    PolicyAdapter(JobPolicy<S> policy, KindStore store, Turn turn) {
        this.policy = policy;
        this.store = store;
        this.turn = turn;
        this.runner = new PolicyRunner<>(
                policy, turn.unit().recall(policy.stateType()).orElseGet(policy::initialState), this);
    }

    @Override
    public void begin() {
        runner.handle(new Event.Started());
    }

    @Override
    public void read(Errand errand, Outcome.Read read, @Nullable Document known) {
        runner.handle(new Event.Read(errand, read, known));
    }

    @Override
    public void failed(Errand errand, Outcome.Failed failure) {
        runner.handle(new Event.Failed(errand, failure));
    }

    @Override
    public void glimpsed(Purpose.Render render, Found found) {
        runner.handle(new Event.Progress(render, found));
    }

    @Override
    public void advance() {
        runner.handle(new Event.Idle());
    }

    @Override
    public void admit(Turn.Admission link) {
        admission = link;
        runner.handle(new Event.Admitted(link.errand(), link.track()));
    }

    @Override
    public Optional<Track> retryOn(Errand errand) {
        requeuedOn = null;
        runner.handle(new Event.Retried(errand));
        return Optional.ofNullable(requeuedOn);
    }

    @Override
    public String finish() {
        runner.handle(new Event.Drained());
        return requireNonNull(stopReason, "a policy must finish a drained unit");
    }

    @Override
    public long room(Track track) {
        return policy.room(runner.state(), facts(), track);
    }

    @Override
    public boolean mayVisit(Errand errand, WebUrl target) {
        return policy.mayRedirect(runner.state(), facts(), errand, target);
    }

    @Override
    public boolean inScope(WebUrl link, WebUrl page) {
        return policy.inScope(facts(), link, page);
    }

    @Override
    public boolean needsBrowser(Finding finding) {
        return policy.needsBrowser(turn.plan(), finding);
    }

    @Override
    public boolean mustSave() {
        return policy.mustSave(turn.plan());
    }

    @Override
    public Object state() {
        return runner.state();
    }

    @Override
    public UnitFacts facts() {
        return new UnitFacts(
                turn.plan(),
                turn.unit().seed(),
                turn.now(),
                UnitFacts.Counts.of(turn.tally()),
                turn.cursors().all(),
                turn.alerted());
    }

    @Override
    public Event.Answered answer(Query<?> asked) {
        if (asked instanceof Query.FirstSeen query) return query.answered(turn.firstSeen(query.keys()));
        if (asked instanceof Query.FirstClaim query) {
            return query.answered(!turn.claim(List.of(query.key())).isEmpty());
        }
        return store.answer(asked);
    }

    @Override
    public void carryOut(JobEffect effect) {
        if (effect instanceof JobEffect.Enqueue enqueue) {
            turn.enter(enqueue.track(), enqueue.errand(), enqueue.key());
        } else if (effect instanceof JobEffect.Start start) {
            turn.start(start.errand());
        } else if (effect instanceof JobEffect.Admit admit) {
            requireNonNull(admission).start(admit.after());
        } else if (effect instanceof JobEffect.Decline decline) {
            requireNonNull(admission).decline(decline.why());
        } else if (effect instanceof JobEffect.GiveUpClaim) {
            requireNonNull(admission).giveUpClaim();
        } else if (effect instanceof JobEffect.Requeue requeue) {
            requeuedOn = requeue.track();
        } else if (effect instanceof JobEffect.Claim claim) {
            turn.claim(List.of(claim.key()));
        } else if (effect instanceof JobEffect.Save save) {
            if (!turn.save(save.item())) turn.tally().shared = true;
        } else if (effect instanceof JobEffect.SaveInBatch save) {
            turn.saveWithOthers(save.item());
        } else if (effect instanceof JobEffect.Attach attach) {
            turn.attach(attach.file());
        } else if (effect instanceof JobEffect.Withdraw withdraw) {
            turn.withdraw(withdraw.item());
        } else if (effect instanceof JobEffect.Skip skip) {
            turn.skip(skip.errand(), skip.why());
        } else if (effect instanceof JobEffect.LeaveOut leave) {
            turn.leaveOut(leave.page(), leave.link());
        } else if (effect instanceof JobEffect.Count count) {
            count.addTo(turn.tally());
        } else if (effect instanceof JobEffect.Raise raise) {
            turn.alert(raise.alert());
        } else if (effect instanceof JobEffect.Note note) {
            turn.note(note.text());
        } else if (effect instanceof JobEffect.Finish finish) {
            stopReason = finish.reason();
        } else {
            store.write((JobEffect.Write) effect);
        }
    }
}
