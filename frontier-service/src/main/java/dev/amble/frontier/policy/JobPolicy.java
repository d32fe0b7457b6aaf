package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;

/**
 * All that one kind of job decides. Every method is a pure function: it reads no table and no clock, and changes none
 * of its arguments.
 *
 * @param <S> what a unit keeps between transactions, stored as JSON
 */
@Internal
public interface JobPolicy<S> {
    Class<S> stateType();

    S initialState();

    Decision<S> decide(S state, UnitFacts unit, Event event);

    /** How many more links of the track may leave the backlog now. */
    long room(S state, UnitFacts unit, Track track);

    boolean mayRedirect(S state, UnitFacts unit, Errand errand, WebUrl target);

    /** Whether the job could follow this link of the page at all. */
    default boolean inScope(UnitFacts unit, WebUrl link, WebUrl page) {
        return !unit.plan().bounds().excludes(link);
    }

    /** The request that a unit starts with. */
    Errand seedErrand(Plan plan, WebUrl seed);

    /** What reveal should read from the task's answer. */
    Reading reading(Plan plan, Journey journey);

    /** What the browser should do for a render that this policy started. */
    default RenderOrder.Goal goal(Plan plan, Purpose.Render render) {
        throw new IllegalArgumentException("this kind of job starts no render, so it has no goal for " + render);
    }

    /** Whether the plain page fell short, so that the browser should read it before the policy sees it. */
    default boolean needsBrowser(Plan plan, Finding finding) {
        return false;
    }

    /** Whether a unit that saved nothing should alert. */
    default boolean mustSave(Plan plan) {
        return true;
    }
}
