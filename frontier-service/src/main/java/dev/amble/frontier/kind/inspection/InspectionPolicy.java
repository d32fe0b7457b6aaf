package dev.amble.frontier.kind.inspection;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Template;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.message.Sample;
import dev.amble.common.url.Logins;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.Decision;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.task.Step;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fetches samples one at a time. Reveal reasons from all of them whenever the last one that it asked for arrives, and
 * then either answers or asks for more.
 */
@Internal
public final class InspectionPolicy implements JobPolicy<InspectionPolicy.State> {
    /** robots.txt, and one for fetching the first page again. */
    private static final int RESERVED = 2;

    /**
     * @param due the samples that have been asked for, and not yet started
     * @param answer the finding that ended the inquiry
     * @param failure why the first page could not be read
     */
    public record State(
            List<Request> due,
            boolean rendering,
            Finding.@Nullable Inspected answer,
            @Nullable String failure) {}

    @Override
    public Class<State> stateType() {
        return State.class;
    }

    @Override
    public State initialState() {
        return new State(List.of(), false, null, null);
    }

    @Override
    public Decision<State> decide(State state, UnitFacts unit, Event event) {
        if (event instanceof Event.Started) {
            return new Decision<>(state, List.of(new JobEffect.Start(seedErrand(unit.plan(), unit.seed()))));
        }
        if (event instanceof Event.Read read) {
            Finding finding = read.read().finding();
            if (finding instanceof Finding.Inspected inspected) return read(state, inspected);
            String why = finding instanceof Finding.Unusable unusable ? unusable.why() : "the session has expired";
            return failed(state, read.errand(), why, 0);
        }
        if (event instanceof Event.Failed failed) {
            Outcome.Failed failure = failed.failure();
            return failed(state, failed.errand(), explained(failure), failure.passing() ? Step.MOST_TRIES - 1 : 0);
        }
        return new Decision<>(
                state, event instanceof Event.Drained ? List.of(new JobEffect.Finish("inspected")) : List.of());
    }

    private static Decision<State> read(State state, Finding.Inspected found) {
        List<Request> due = state.due().isEmpty() ? found.wanted() : state.due();
        if (!due.isEmpty()) return start(due, found.samples(), found.requestsLeft());
        if (!found.browse()) return new Decision<>(new State(List.of(), false, found, null), List.of());
        Sample first = found.samples().get(0);
        var page =
                new Outcome.Read(requireNonNull(first.document()), new Finding.Unusable("not yet rendered"), List.of());
        var purpose = new Purpose.Snapshot(page, new Purpose.Inspect(found.samples(), true, found.requestsLeft()));
        return new Decision<>(
                new State(List.of(), true, null, null),
                List.of(new JobEffect.Start(new Errand(first.request(), purpose))));
    }

    /** Reveal reasons only when a body arrives, so after a last sample that failed the first page is fetched again. */
    private static Decision<State> failed(State state, Errand errand, String why, int retries) {
        var purpose = (Purpose.Inspect) errand.purpose();
        List<Sample> samples = new ArrayList<>(purpose.samples());
        boolean rendering = state.rendering();
        if (!rendering
                && (samples.isEmpty()
                        || samples.get(0)
                                .request()
                                .key()
                                .equals(errand.request().key()))) {
            return new Decision<>(
                    new State(List.of(), false, null, errand.url() + " could not be read: " + why), List.of());
        }
        samples.add(
                new Sample(rendering ? Sample.Source.RENDERED : Sample.Source.FETCHED, errand.request(), null, why));
        // A browser that failed may have used all that it was allowed.
        int left = rendering ? Math.min(purpose.requestsLeft(), 0) : purpose.requestsLeft() - retries;
        boolean goesOn = !state.due().isEmpty() && left > 0;
        return start(goesOn ? state.due() : List.of(samples.get(0).request()), samples, left);
    }

    private static Decision<State> start(List<Request> due, List<Sample> samples, int requestsLeft) {
        List<Request> later = List.copyOf(due.subList(1, Math.max(1, Math.min(due.size(), requestsLeft))));
        var errand = new Errand(due.get(0), new Purpose.Inspect(samples, later.isEmpty(), requestsLeft - 1));
        return new Decision<>(new State(later, false, null, null), List.of(new JobEffect.Start(errand)));
    }

    private static String explained(Outcome.Failed failure) {
        String why = failure.why().detail();
        boolean login =
                failure.why().cause() == Reason.Cause.LOGIN || failure.status() == 401 || failure.status() == 403;
        return login && !why.contains("--cookies")
                ? why
                        + ". If it needs a login, sign in with your browser, export its cookies, and give them with --cookies"
                : why;
    }

    @Override
    public long room(State state, UnitFacts unit, Track track) {
        return 0;
    }

    @Override
    public boolean mayRedirect(State state, UnitFacts unit, Errand errand, WebUrl target) {
        return !Logins.isAt(target) || Logins.isAt(errand.url());
    }

    @Override
    public Errand seedErrand(Plan plan, WebUrl seed) {
        Request request = Request.of(seed, "GET", null, null, Tier.CRAWL);
        if (inquiry(plan) instanceof Inquiry.Mend mend && mend.list().body() != null) {
            String body = Template.withDays(
                    mend.list().body(), plan.startedAt().atZone(plan.job().zone()));
            request = Request.of(seed, mend.list().method(), body, null, Tier.CRAWL);
        }
        return new Errand(request, new Purpose.Inspect(List.of(), true, Inquiry.MOST_REQUESTS - RESERVED - 1));
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        Errand errand = journey.plain();
        var purpose = (Purpose.Inspect) errand.purpose();
        return new Reading.Inspect(
                inquiry(plan),
                purpose.samples(),
                errand.request(),
                purpose.last(),
                purpose.requestsLeft() - journey.hops() - journey.failures(),
                new Reading.Context(plan.job().zone(), null, false));
    }

    @Override
    public boolean mustSave(Plan plan) {
        return false;
    }

    private static Inquiry inquiry(Plan plan) {
        return ((Recipe.Inspection) plan.job().recipe()).inquiry();
    }
}
