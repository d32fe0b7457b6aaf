package dev.amble.frontier.kind.records;

import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.media.FileTypes;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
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
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Collects the records of a seed's lists, and stops paging at those that the last run had. */
@Internal
public final class RecordsPolicy implements JobPolicy<RecordsState> {
    /** Each has a task open, and files are slower to come than pages. */
    private static final int MOST_AWAITING_FILES = 48;

    @Override
    public Class<RecordsState> stateType() {
        return RecordsState.class;
    }

    @Override
    public RecordsState initialState() {
        return new RecordsState();
    }

    @Override
    public Decision<RecordsState> decide(RecordsState state, UnitFacts unit, Event event) {
        var decision = new DecisionBuilder<>(state.copy(), unit);
        new RecordsDecider(decision).on(event);
        return decision.build();
    }

    /** The next page of the list is read only while the entries in hand cannot meet the limit. */
    @Override
    public long room(RecordsState state, UnitFacts unit, Track track) {
        if (state.awaitingFiles >= MOST_AWAITING_FILES) return 0;
        long room = unit.plan().limit() - state.savedAtTop - state.awaitingFiles - unit.open(Track.ENTRIES);
        if (track == Track.PAGES) return room > unit.waiting(Track.ENTRIES) ? 1 : 0;
        if (track == Track.NESTED) return Long.MAX_VALUE;
        if (new RecordsJob(unit.plan()).pauseBetweenEntries().isEmpty()) return room;
        boolean busy = unit.open(Track.ENTRIES) + unit.pending(Track.NESTED) + state.awaitingFiles > 0;
        return Math.min(room, busy ? 0 : 1);
    }

    @Override
    public boolean mayRedirect(RecordsState state, UnitFacts unit, Errand errand, WebUrl target) {
        Bounds bounds = unit.plan().bounds();
        return errand.url().equals(unit.seed()) ? bounds.letsSeedMove(errand.url(), target) : !bounds.excludes(target);
    }

    @Override
    public Errand seedErrand(Plan plan, WebUrl seed) {
        return new RecordsJob(plan).firstPage(seed);
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        var job = new RecordsJob(plan);
        var context = new Reading.Context(plan.job().zone(), plan.signedOutSelector(), plan.checking());
        Errand errand = journey.plain();
        if (errand.purpose() instanceof Purpose.Attachment file) {
            return file.climb() == null
                    ? new Reading.Files(
                            FileTypes.ALL,
                            plan.job().scope().largestFile(),
                            journey.download(),
                            plan.signedOutSelector())
                    : new Reading.Original(file.climb().candidate().shown(), null, plan.signedOutSelector());
        }
        if (errand.purpose() instanceof Purpose.Listing listing) {
            return new Reading.Listing(job.list(listing.list()), errand.request(), fieldsOf(listing.parent()), context);
        }
        var fields = (Purpose.Fields) errand.purpose();
        return new Reading.Fields(job.list(fields.list()), fields.entry(), fieldsOf(fields.parent()), context);
    }

    @Override
    public boolean needsBrowser(Plan plan, Finding finding) {
        Recipe.Render render = plan.job().recipe().render();
        if (render == Recipe.Render.NEVER) return false;
        boolean always = render == Recipe.Render.ALWAYS;
        if (finding instanceof Finding.Listing listing) {
            return listing.scripted() && (always || listing.entries().isEmpty());
        }
        return finding instanceof Finding.Filled filled
                && filled.scripted()
                && (always || lacksSomething(filled.entry()));
    }

    /** A night on which nothing is new is no fault. */
    @Override
    public boolean mustSave(Plan plan) {
        return false;
    }

    private static boolean lacksSomething(Entry entry) {
        return !entry.problems().isEmpty()
                || entry.follow().stream().anyMatch(list -> list.entries().isEmpty());
    }

    private static ObjectNode fieldsOf(Purpose.@Nullable Parent parent) {
        return parent == null ? JsonNodeFactory.instance.objectNode() : parent.fields();
    }
}
