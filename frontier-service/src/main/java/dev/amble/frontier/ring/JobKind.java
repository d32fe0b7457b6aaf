package dev.amble.frontier.ring;

import dev.amble.common.Internal;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.KindStore;

/** A kind of job. A bean of this type is all that the ring needs in order to run it. */
@Internal
public interface JobKind extends Policy.Factory {
    JobPolicy<?> policy(Plan plan);

    default KindStore store(Turn turn) {
        return KindStore.NONE;
    }

    @Override
    default Policy open(Turn turn) {
        return new PolicyAdapter<>(policy(turn.plan()), store(turn), turn);
    }
}
