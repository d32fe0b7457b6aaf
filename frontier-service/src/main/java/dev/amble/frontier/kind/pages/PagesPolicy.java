package dev.amble.frontier.kind.pages;

import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.Decision;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Trail;
import dev.amble.frontier.unit.Track;

/** Saves every page in scope, breadth first, and reads the sitemaps when no depth is given. */
@Internal
public final class PagesPolicy implements JobPolicy<PagesState> {
    @Override
    public Class<PagesState> stateType() {
        return PagesState.class;
    }

    @Override
    public PagesState initialState() {
        return new PagesState();
    }

    @Override
    public Decision<PagesState> decide(PagesState state, UnitFacts unit, Event event) {
        var decision = new DecisionBuilder<>(state.copy(), unit);
        if (event instanceof Event.Started) {
            decision.add(new JobEffect.Enqueue(Track.PAGES, seedErrand(unit.plan(), unit.seed())));
        } else if (event instanceof Event.Admitted admitted
                && admitted.errand().purpose() instanceof Purpose.FindLinks search) {
            new ScriptLinkSearch(decision).admit(search);
        } else if (event instanceof Event.Admitted admitted) {
            decision.add(admission(state, admitted.errand()));
        } else if (event instanceof Event.Read read) {
            new PageCollector(decision).read(read);
        } else if (event instanceof Event.Answered answer) {
            answered(decision, answer);
        } else if (event instanceof Event.Idle) {
            new RemovedPages(decision).askForUnlinked();
        } else if (event instanceof Event.Failed failed) {
            failed(decision, failed);
        } else if (event instanceof Event.Retried retried) {
            decision.add(new JobEffect.Requeue(trackOf(retried.errand().purpose())));
        } else if (event instanceof Event.Drained) {
            decision.add(new JobEffect.Finish(stopReason(state, unit)));
        }
        return decision.build();
    }

    private static Track trackOf(Purpose purpose) {
        if (purpose instanceof Purpose.Asset) return Track.FILES;
        return purpose instanceof Purpose.Sitemap ? Track.SITEMAPS : Track.PAGES;
    }

    private static void answered(DecisionBuilder<PagesState> decision, Event.Answered answer) {
        if (answer.query() instanceof PageCollector.CompareContent query) {
            new PageCollector(decision).compared(query, answer.to(query));
        } else if (answer.query() instanceof PageMemory.MarkRemoved query) {
            new RemovedPages(decision).marked(query, answer.to(query));
        } else if (answer.query() instanceof PageMemory.Unlinked query) {
            new RemovedPages(decision).enqueue(query, answer.to(query));
        }
    }

    private static void failed(DecisionBuilder<PagesState> decision, Event.Failed failed) {
        Errand errand = failed.errand();
        if (errand.purpose() instanceof Purpose.ErrorProbe) {
            new PageCollector(decision).probed(null);
        } else if (errand.purpose() instanceof Purpose.FindLinks search) {
            new ScriptLinkSearch(decision).failed(search, failed.failure().why());
        } else if (isAbsentSitemap(failed)) {
            new Sitemaps(
                            decision.state().site(decision.unit().seed()),
                            decision.plan().bounds())
                    .afterMissing(errand)
                    .forEach(decision::add);
        } else {
            new RemovedPages(decision).failed(errand, failed.failure());
        }
    }

    /** Sitemaps and the browser are used only while the known pages cannot meet the limit, and one at a time. */
    @Override
    public long room(PagesState state, UnitFacts unit, Track track) {
        if (track == Track.FILES) return Long.MAX_VALUE;
        long room = unit.plan().limit() - unit.counts().saved() - unit.open(Track.PAGES);
        if (track == Track.PAGES) return room;
        return room > unit.waiting(Track.PAGES) ? 1 - unit.open(track) : 0;
    }

    @Override
    public boolean mayRedirect(PagesState state, UnitFacts unit, Errand errand, WebUrl target) {
        if (errand.purpose() instanceof Purpose.ErrorProbe) return false;
        Bounds bounds = unit.plan().bounds();
        if (errand.purpose() instanceof Purpose.Asset) return !bounds.excludes(target);
        if (!(errand.purpose() instanceof Purpose.Page page)) {
            return new Sitemaps(state.site(unit.seed()), bounds).mayLead(errand.url(), target);
        }
        return page.depth() == 0 ? bounds.letsSeedMove(errand.url(), target) : state.inScope(unit, target);
    }

    @Override
    public boolean inScope(UnitFacts unit, WebUrl link, WebUrl page) {
        Bounds bounds = unit.plan().bounds();
        boolean onSite = link.host().equals(page.host())
                || link.host().equals(unit.seed().host())
                || bounds.allows(link.host());
        return onSite && bounds.admits(link);
    }

    @Override
    public Errand seedErrand(Plan plan, WebUrl seed) {
        return Errand.toPage(seed, null, new Purpose.Page(0));
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        Errand errand = journey.plain();
        if (errand.purpose() instanceof Purpose.ErrorProbe) return new Reading.Page(false, null);
        if (errand.purpose() instanceof Purpose.Asset) return new Reading.Asset();
        if (!(errand.purpose() instanceof Purpose.Page page)) return new Reading.Sitemap();
        boolean mayBeTrap = page.trail() != null && page.trail().judged();
        return new Reading.Page(
                page.depth() == 0,
                plan.signedOutSelector(),
                mayBeTrap,
                journey.hops() == 0 ? null : errand.url(),
                ((Recipe.Pages) plan.job().recipe()).assets());
    }

    @Override
    public RenderOrder.Goal goal(Plan plan, Purpose.Render render) {
        return new RenderOrder.FindLinks();
    }

    @Override
    public boolean needsBrowser(Plan plan, Finding finding) {
        return finding instanceof Finding.Page page
                && switch (plan.job().recipe().render()) {
                    case ALWAYS -> true;
                    case AUTO -> page.scripted() && page.links().isEmpty();
                    case NEVER -> false;
                };
    }

    /** A trap is judged as its links leave the backlog, by all that has come back since they were enqueued. */
    private static JobEffect admission(PagesState state, Errand errand) {
        Trail trail = errand.purpose() instanceof Purpose.Page page ? page.trail() : null;
        return trail != null && state.trapScores.isTrap(trail)
                ? new JobEffect.Decline(trail.stride().asTrap())
                : JobEffect.Admit.NOW;
    }

    /** Many sites have no sitemap, so its absence is not reported. */
    private static boolean isAbsentSitemap(Event.Failed failed) {
        return failed.errand().purpose() instanceof Purpose.Sitemap sitemap
                && sitemap.depth() == 0
                && !failed.failure().passing()
                && failed.failure().why().cause() != Reason.Cause.SCOPE;
    }

    private static String stopReason(PagesState state, UnitFacts unit) {
        UnitFacts.Counts counts = unit.counts();
        if (unit.limitMet()) return "the limit was met";
        if (counts.candidates() + counts.saved() + counts.unchanged() == 0 && counts.skipped() > 0) {
            return "the seed could not be read";
        }
        if (state.depthMet) return "no page is left within the depth";
        return state.nofollowMet ? "no page is left but behind nofollow" : "the site has no more pages";
    }
}
