package dev.amble.frontier.ring;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.task.ActingRedirects;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.InterruptedRenders;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Step;
import dev.amble.frontier.task.Task;
import dev.amble.frontier.task.Tasks;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Tally;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Applies one outcome to its task, as {@link Step} decides: hands it to the policy, or has the task tried again. */
record TaskOutcome(RingTables tables, PendingWrites writes, LockedUnit locked, Task task) {
    void apply(Found.Ended ended) {
        Journey journey = task.journey();
        locked.unit().heardOfCookies(ended.cookieVersion());
        writes.hostsWithRoom().add(Tasks.hostOf(journey));
        if (task.state() == Task.State.HALTED) locked.unit().tally().haltedTasks--;
        Step step = Step.after(
                ended.outcome(),
                journey,
                locked.plan().job().access().expiredWhen(),
                target -> locked.policy().mayVisit(journey.plain(), target),
                writes.now());
        Tally tally = locked.unit().tally();
        step = InterruptedRenders.limit(step, ended.outcome(), tally.saved + tally.unchanged);
        if ((step instanceof Step.Deliver || step instanceof Step.GiveUp) && lostSession(ended.outcome())) {
            pauseForSession(
                    new Step.SignIn("the site redirects to its login page", null),
                    journey.errand().url());
        } else if (step instanceof Step.Deliver deliver) {
            new LeftOutLinks(locked, writes).record(deliver.read());
            deliver(deliver.read());
        } else if (step instanceof Step.GiveUp giveUp) {
            giveUp(giveUp.failure());
        } else if (step instanceof Step.Again again) {
            actingRedirect(ended.outcome())
                    .ifPresentOrElse(this::leaveOut, () -> place(again.journey(), again.after()));
        } else if (step instanceof Step.Halt halt) {
            halt(halt.why());
        } else if (step instanceof Step.SignIn signIn) {
            pauseForSession(signIn, journey.request().url());
        }
    }

    private void deliver(Outcome.Read read) {
        Journey journey = task.journey();
        if (journey.render().isEmpty() && locked.policy().needsBrowser(read.finding())) {
            place(journey.rendering(read), null);
            return;
        }
        close();
        Errand errand = journey.plain();
        List<WebUrl> sitemaps = journey.beforeSnapshot().orElse(read).sitemaps();
        locked.policy().read(errand, new Outcome.Read(read.document(), read.finding(), sitemaps), journey.known());
        if (errand.revalidates()
                && !(read.finding() instanceof Finding.Unusable)
                && !read.document().equals(journey.known())) {
            locked.plan()
                    .remembersAs()
                    .ifPresent(job -> writes.copies().put(new KnownCopies.Key(job, errand.key()), read.document()));
        }
    }

    /** With {@code render: auto}, a page that the browser failed on is taken as it was fetched. */
    private void giveUp(Outcome.Failed failure) {
        Optional<Outcome.Read> fetched = task.journey().beforeSnapshot();
        if (fetched.isPresent() && locked.plan().job().recipe().render() == Recipe.Render.AUTO) {
            locked.turn()
                    .note("some pages were read without their scripts: "
                            + failure.why().detail());
            deliver(fetched.get());
        } else {
            close();
            locked.policy().failed(task.journey().plain(), failure);
        }
    }

    private boolean lostSession(Outcome outcome) {
        return locked.plan().actions().rules().signedIn()
                && locked.plan().job().access().expiredWhen() == null
                && Step.endsAtLogin(outcome, task.journey())
                && tables.sessions()
                        .explainsLogin(
                                locked.plan().run(), task.journey().errand().url());
    }

    private void pauseForSession(Step.SignIn signIn, WebUrl url) {
        place(task.journey().restarted(), null);
        String run = locked.plan().run();
        String message = "the session has expired: %s. Export new cookies, then: amble resume %s --cookies FILE"
                .formatted(signIn.sign(), run);
        tables.alerts().pause(run, task.unit(), new Alert(Alert.Kind.SESSION_EXPIRED, message, url, signIn.page()));
    }

    private Optional<LeftOut> actingRedirect(Outcome outcome) {
        return outcome instanceof Outcome.Redirected redirect
                ? new ActingRedirects(locked.plan().actions(), locked.unit().seed())
                        .judge(task.journey().errand(), redirect.target())
                : Optional.empty();
    }

    /** It counts as left out, not as skipped, so the policy hears of it only if it cannot go on without an answer. */
    private void leaveOut(LeftOut link) {
        Errand errand = task.journey().plain();
        close();
        new LeftOutLinks(locked, writes).record(errand.url(), List.of(link));
        if (errand.purpose().awaited()) {
            locked.policy()
                    .failed(
                            errand,
                            Outcome.Failed.forGood(Reason.Cause.SCOPE, "redirects to a link that seems to act"));
        }
    }

    private void halt(Reason why) {
        locked.unit().tally().haltedTasks++;
        writes.placed()
                .add(new Tasks.Placed(
                        task.id(),
                        locked.plan().run(),
                        task.unit(),
                        task.journey(),
                        Task.State.HALTED,
                        null,
                        why.detail()));
    }

    private void place(Journey journey, @Nullable Wait wait) {
        writes.placed().add(Tasks.Placed.after(wait, task.id(), locked.plan().run(), task.unit(), journey));
    }

    private void close() {
        writes.ended().add(task.id());
        locked.unit().tally().openTasks--;
        Integer queue = task.journey().queue();
        if (queue != null) locked.unit().cursors().closed(queue);
    }
}
