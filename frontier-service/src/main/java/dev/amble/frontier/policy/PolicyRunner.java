package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import java.util.ArrayDeque;
import java.util.Deque;

/** Holds one unit's state, and runs its policy: an event, then each effect in order, with all that follows from it. */
@Internal
public final class PolicyRunner<S> {
    private final JobPolicy<S> policy;
    private final Edge edge;
    private S state;

    /** Where facts come from and effects go: the ring's transaction, or its model in a test. */
    public interface Edge {
        UnitFacts facts();

        Event.Answered answer(Query<?> query);

        void carryOut(JobEffect effect);
    }

    public PolicyRunner(JobPolicy<S> policy, S state, Edge edge) {
        this.policy = policy;
        this.state = state;
        this.edge = edge;
    }

    public S state() {
        return state;
    }

    public void handle(Event event) {
        Deque<JobEffect> pending = new ArrayDeque<>();
        decide(event, pending);
        while (!pending.isEmpty()) {
            JobEffect effect = pending.pop();
            if (effect instanceof Query<?> query) {
                decide(edge.answer(query), pending);
            } else if (effect instanceof Event.FollowUp followUp) {
                decide(followUp, pending);
            } else {
                edge.carryOut(effect);
            }
        }
    }

    /** The new effects go before those that were already pending. */
    private void decide(Event event, Deque<JobEffect> pending) {
        Decision<S> decision = policy.decide(state, edge.facts(), event);
        state = decision.state();
        for (int i = decision.effects().size() - 1; i >= 0; i--) {
            pending.push(decision.effects().get(i));
        }
    }
}
