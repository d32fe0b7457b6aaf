package dev.amble.frontier.task;

import dev.amble.common.Internal;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.frontier.plan.Plan;

/** Says what reveal should do with a task. Only the policy of its kind of job knows. */
@Internal
public interface Readings {
    Reading reading(Plan plan, Journey journey);

    RenderOrder.Goal goal(Plan plan, Purpose.Render render);
}
