package dev.amble.frontier.ring;

import dev.amble.common.Internal;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.task.Readings;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds the kind of a run, and has its policy say how the run's tasks are read. */
@Internal
@Component
public record JobKinds(List<JobKind> kinds) implements Readings {
    public JobKind of(Plan plan) {
        return kinds.stream().filter(kind -> kind.serves(plan)).findFirst().orElseThrow();
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        return of(plan).policy(plan).reading(plan, journey);
    }

    @Override
    public RenderOrder.Goal goal(Plan plan, Purpose.Render render) {
        return of(plan).policy(plan).goal(plan, render);
    }
}
