package dev.amble.frontier.kind.check.store;

import dev.amble.common.job.Recipe;
import dev.amble.frontier.kind.check.CheckPolicy;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.ring.JobKind;
import dev.amble.frontier.ring.JobKinds;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes the trial runs of {@code amble check} known to the ring. */
@Component
record CheckKind(List<JobKind> otherKinds) implements JobKind {
    @Override
    public boolean serves(Plan plan) {
        return plan.checking() && !(plan.job().recipe() instanceof Recipe.Inspection);
    }

    @Override
    public JobPolicy<?> policy(Plan plan) {
        Plan real = plan.asRealRun();
        return new CheckPolicy(new JobKinds(otherKinds).of(real).policy(real));
    }
}
