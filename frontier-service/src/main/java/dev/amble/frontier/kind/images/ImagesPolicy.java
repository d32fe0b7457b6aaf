package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.Decision;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import org.jspecify.annotations.Nullable;

/** Reads galleries until it has enough candidates, and finds the original of each. */
@Internal
public final class ImagesPolicy implements JobPolicy<ImagesState> {
    static final int MOST_PAGES_WITHOUT_PICTURES = 300;

    @Override
    public Class<ImagesState> stateType() {
        return ImagesState.class;
    }

    @Override
    public ImagesState initialState() {
        return new ImagesState();
    }

    @Override
    public Decision<ImagesState> decide(ImagesState state, UnitFacts unit, Event event) {
        var decision = new DecisionBuilder<>(state.copy(), unit);
        new ImagesDecider(decision).on(event);
        return decision.build();
    }

    /** One page at a time, and only while the candidates in hand cannot meet the limit. */
    @Override
    public long room(ImagesState state, UnitFacts unit, Track track) {
        PagingState paging = state.paging;
        long expected = unit.counts().saved() + state.inHand + state.listed;
        boolean reading = unit.queues().stream().anyMatch(queue -> queue.open() > 0);
        if (reading || expected >= unit.plan().limit() || paging.pagesWithoutPictures >= MOST_PAGES_WITHOUT_PICTURES) {
            return 0;
        }
        boolean pages = unit.waiting(Track.PAGES) > 0;
        if (unit.waiting(Track.FEEDS) > 0 && (paging.feedFirst || !pages)) return track == Track.FEEDS ? 1 : 0;
        if (pages) return track == Track.PAGES ? 1 : 0;
        boolean nothingFound = expected + unit.counts().unchanged() == 0;
        if (unit.waiting(Track.RESERVE) > 0 && (paging.reserveOpen || nothingFound)) {
            return track == Track.RESERVE ? 1 : 0;
        }
        if (unit.waiting(Track.POSTS) > 0) return track == Track.POSTS ? 1 : 0;
        return track == Track.LINKS ? 1 : 0;
    }

    @Override
    public boolean mayRedirect(ImagesState state, UnitFacts unit, Errand errand, WebUrl target) {
        Bounds bounds = unit.plan().bounds();
        if (errand.url().equals(unit.seed())) return bounds.letsSeedMove(errand.url(), target);
        boolean anyHost = errand.request().tier() == Tier.FILE
                || errand.purpose() instanceof Purpose.Original
                || target.host().equals(errand.url().host());
        return anyHost
                ? !bounds.excludes(target)
                : GalleryScope.of(state, unit).pages().holds(target);
    }

    @Override
    public Errand seedErrand(Plan plan, WebUrl seed) {
        return firstPage(seed);
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        Purpose purpose = journey.plain().purpose();
        if (purpose instanceof Purpose.StyleSheet sheet) {
            return new Reading.StyleSheet(
                    sheet.page(), gallery(plan, recipe(plan).select()));
        }
        if (purpose instanceof Purpose.PageBehind post) {
            return new Reading.Original(post.shown(), gallery(plan, null), plan.signedOutSelector());
        }
        if (!(purpose instanceof Purpose.Original original)) {
            return gallery(plan, recipe(plan).select());
        }
        // --select names a part of the page that the cover is on, which its album need not have.
        return new Reading.Original(
                original.shown(), original.mayBeAlbum() ? gallery(plan, null) : null, plan.signedOutSelector());
    }

    @Override
    public RenderOrder.Goal goal(Plan plan, Purpose.Render render) {
        return render instanceof Purpose.Scroll scroll
                ? new RenderOrder.Scroll(recipe(plan), scroll.target())
                : new RenderOrder.Click(recipe(plan), ((Purpose.Click) render).shown());
    }

    @Override
    public boolean mustSave(Plan plan) {
        return !recipe(plan).dryRun();
    }

    static Errand firstPage(WebUrl seed) {
        return Errand.toPage(seed, null, new Purpose.Gallery(0, 0));
    }

    static Recipe.Images recipe(Plan plan) {
        return (Recipe.Images) plan.job().recipe();
    }

    private static Reading.Gallery gallery(Plan plan, @Nullable String select) {
        return new Reading.Gallery(
                select,
                recipe(plan).minPx(),
                plan.signedOutSelector(),
                recipe(plan).keep());
    }
}
