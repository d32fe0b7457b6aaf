package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.task.ActingRedirects;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.task.Step;
import dev.amble.frontier.task.Task;
import dev.amble.frontier.task.Tasks;
import dev.amble.frontier.task.Wait;
import dev.amble.frontier.unit.Tally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies what came back round the ring to the tasks that it answers. */
record Outcomes(Books books, Changes changes) {

    void apply(List<Found> messages, List<Seat> seats) {
        Map<Long, Seat> byUnit = Seat.byUnit(seats);
        Map<Long, Task> tasks = books.tasks()
                .lock(messages.stream()
                        .flatMap(found -> ticketOf(found).stream())
                        .map(Ticket::task)
                        .toList());
        List<Attempts.Made> attempts = new ArrayList<>();
        for (Found found : messages) {
            Seat seat = byUnit.get(found.unit());
            if (seat == null) continue;
            Task task = ticketOf(found)
                    .map(ticket -> tasks.get(ticket.task()))
                    .filter(open -> open.unit() == found.unit())
                    .orElse(null);
            attemptOf(found).ifPresent(attempt -> attempts.add(new Attempts.Made(seat.unit(), attempt, reveals(task))));
            if (task == null || !seat.open()) continue;
            if (found instanceof Found.Ended ended && counts(ended, task)) {
                tasks.remove(task.id()); // a repeat in this same batch then finds nothing
                end(seat, task, ended);
            } else if (!(found instanceof Found.Ended) && task.journey().purpose() instanceof Purpose.Render render) {
                seat.policy().glimpsed(render, found);
            }
        }
        books.attempts().record(attempts);
        books.copies().keep(changes.copies());
        saveItems(byUnit);
    }

    private void saveItems(Map<Long, Seat> seats) {
        Set<Items.Entry> saved = new HashSet<>(books.items().save(changes.items()));
        for (Items.Entry item : changes.items()) {
            if (saved.remove(item)) continue;
            Tally tally = requireNonNull(seats.get(item.unit())).unit().tally();
            tally.saved--;
            tally.withdrawn++;
            tally.shared = true;
        }
    }

    /** Any fetch that succeeded wins, unless the task has since gone on to the browser. All else must be current. */
    private static boolean counts(Found.Ended ended, Task task) {
        return task.awaits(ended.ticket())
                || (ended.outcome() instanceof Outcome.Read read
                        && !(read.finding() instanceof Finding.SignedOut)
                        && !(task.journey().purpose() instanceof Purpose.Snapshot));
    }

    private void end(Seat seat, Task task, Found.Ended ended) {
        Journey journey = task.journey();
        seat.unit().heardOfCookies(ended.cookieVersion());
        changes.hostsWithRoom().add(Tasks.hostOf(journey));
        if (task.state() == Task.State.HALTED) seat.unit().tally().haltedTasks--;
        Step step = Step.after(
                ended.outcome(),
                journey,
                seat.plan().job().access().expiredWhen(),
                target -> seat.policy().mayVisit(journey.plain(), target),
                changes.now());
        if (step instanceof Step.Deliver deliver) {
            new LeftOutLinks(seat.turn(), changes).record(deliver.read());
            deliver(seat, task, deliver.read());
        } else if (step instanceof Step.GiveUp && lostSession(seat, journey, ended.outcome())) {
            signIn(
                    seat,
                    task,
                    new Step.SignIn("the site redirects to its login page", null),
                    journey.errand().url());
        } else if (step instanceof Step.GiveUp giveUp) {
            giveUp(seat, task, giveUp.failure());
        } else if (step instanceof Step.Again again) {
            actingRedirect(seat, journey, ended.outcome())
                    .ifPresentOrElse(
                            link -> leaveOut(seat, task, link),
                            () -> place(seat, task, again.journey(), again.after()));
        } else if (step instanceof Step.Halt halt) {
            halt(seat, task, halt.why());
        } else if (step instanceof Step.SignIn signIn) {
            signIn(seat, task, signIn, journey.request().url());
        }
    }

    private boolean lostSession(Seat seat, Journey journey, Outcome outcome) {
        return seat.plan().job().access().expiredWhen() == null
                && Step.endsAtLogin(outcome, journey)
                && books.sessions()
                        .explainsLogin(seat.plan().run(), journey.errand().url());
    }

    private void signIn(Seat seat, Task task, Step.SignIn signIn, WebUrl url) {
        place(seat, task, task.journey().restarted(), null);
        String run = seat.plan().run();
        String message = "the session has expired: %s. Export new cookies, then: amble resume %s --cookies FILE"
                .formatted(signIn.sign(), run);
        books.alerts().pause(run, seat.unit().id(), new Alert(Alert.Kind.SESSION_EXPIRED, message, url, signIn.page()));
    }

    private static Optional<LeftOut> actingRedirect(Seat seat, Journey journey, Outcome outcome) {
        return outcome instanceof Outcome.Redirected redirect
                ? new ActingRedirects(seat.plan().actions(), seat.unit().seed())
                        .judge(journey.errand(), redirect.target())
                : Optional.empty();
    }

    /** Nothing is skipped. Only a picture, which may have other versions, and a list, now incomplete, need to know. */
    private void leaveOut(Seat seat, Task task, LeftOut link) {
        Errand errand = task.journey().plain();
        close(seat, task);
        new LeftOutLinks(seat.turn(), changes).record(errand.url(), List.of(link));
        if (errand.purpose() instanceof Purpose.Original || errand.purpose() instanceof Purpose.Listing) {
            seat.policy()
                    .failed(
                            errand,
                            Outcome.Failed.forGood(Reason.Cause.SCOPE, "redirects to a link that seems to act"));
        }
    }

    private void deliver(Seat seat, Task task, Outcome.Read read) {
        Journey journey = task.journey();
        if (!(journey.purpose() instanceof Purpose.Render) && seat.policy().needsBrowser(read.finding())) {
            place(seat, task, journey.rendering(read), null);
            return;
        }
        close(seat, task);
        Errand errand = journey.plain();
        List<WebUrl> sitemaps = journey.purpose() instanceof Purpose.Snapshot snapshot
                ? snapshot.plain().sitemaps()
                : read.sitemaps();
        seat.policy().read(errand, new Outcome.Read(read.document(), read.finding(), sitemaps), journey.known());
        if (errand.revalidates()
                && !(read.finding() instanceof Finding.Unusable)
                && !read.document().equals(journey.known())) {
            seat.plan()
                    .remembersAs()
                    .ifPresent(job -> changes.copies().put(new KnownCopies.Key(job, errand.key()), read.document()));
        }
    }

    /** Where the browser was only worth a try, the plain page stands. */
    private void giveUp(Seat seat, Task task, Outcome.Failed failure) {
        if (task.journey().purpose() instanceof Purpose.Snapshot snapshot
                && seat.plan().job().recipe().render() == Recipe.Render.AUTO) {
            seat.turn()
                    .note("some pages were read without their scripts: "
                            + failure.why().detail());
            deliver(seat, task, snapshot.plain());
        } else {
            close(seat, task);
            seat.policy().failed(task.journey().plain(), failure);
        }
    }

    private void halt(Seat seat, Task task, Reason why) {
        seat.unit().tally().haltedTasks++;
        changes.placed()
                .add(new Tasks.Placed(
                        task.id(),
                        seat.plan().run(),
                        task.unit(),
                        task.journey(),
                        Task.State.HALTED,
                        null,
                        why.detail()));
    }

    private void place(Seat seat, Task task, Journey journey, @Nullable Wait wait) {
        changes.placed().add(Tasks.Placed.after(wait, task.id(), seat.plan().run(), task.unit(), journey));
    }

    private void close(Seat seat, Task task) {
        changes.ended().add(task.id());
        seat.unit().tally().openTasks--;
        Integer queue = task.journey().queue();
        if (queue != null) seat.unit().cursors().closed(queue);
    }

    private static boolean reveals(@Nullable Task task) {
        return task != null && task.journey().purpose() instanceof Purpose.Original original && original.revealing();
    }

    private static Optional<Ticket> ticketOf(Found found) {
        if (found instanceof Found.Ended ended) return Optional.of(ended.ticket());
        if (found instanceof Found.Sighted sighted) return Optional.of(sighted.ticket());
        return found instanceof Found.Clicked clicked ? Optional.of(clicked.ticket()) : Optional.empty();
    }

    private static Optional<Attempt> attemptOf(Found found) {
        if (found instanceof Found.Ended ended) return Optional.ofNullable(ended.attempt());
        return found instanceof Found.Attempted attempted ? Optional.of(attempted.attempt()) : Optional.empty();
    }
}
