package dev.amble.frontier.kind.inspection.store;

import dev.amble.common.job.Recipe;
import dev.amble.frontier.kind.inspection.InspectionPolicy;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.ring.JobKind;
import org.springframework.stereotype.Component;

/** Makes the trial runs of {@code amble draft} and {@code amble mend} known to the ring. */
@Component
record InspectionKind() implements JobKind {
    @Override
    public boolean serves(Plan plan) {
        return plan.job().recipe() instanceof Recipe.Inspection;
    }

    @Override
    public JobPolicy<?> policy(Plan plan) {
        return new InspectionPolicy();
    }
}
