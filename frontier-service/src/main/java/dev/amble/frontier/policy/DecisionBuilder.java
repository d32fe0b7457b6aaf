package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects one decision. {@code state} is the decision's own copy, so the code that decides may change it. */
@Internal
public final class DecisionBuilder<S> {
    private final S state;
    private final UnitFacts unit;
    private final List<JobEffect> effects = new ArrayList<>();

    public DecisionBuilder(S state, UnitFacts unit) {
        this.state = state;
        this.unit = unit;
    }

    public S state() {
        return state;
    }

    /** As the unit stood before this decision. */
    public UnitFacts unit() {
        return unit;
    }

    public Plan plan() {
        return unit.plan();
    }

    public void add(JobEffect effect) {
        effects.add(effect);
    }

    public void note(String text) {
        add(new JobEffect.Note(text));
    }

    public void leaveOut(WebUrl page, Rule rule, WebUrl link, String reason) {
        add(new JobEffect.LeaveOut(page, LeftOut.by(rule, link, reason)));
    }

    public void count(JobEffect.Counter counter, long more) {
        if (more > 0) add(new JobEffect.Count(counter, more));
    }

    /** Whether the unit has alerted in this transaction, this decision included. */
    public boolean alerted() {
        return unit.alerted() || effects.stream().anyMatch(JobEffect.Raise.class::isInstance);
    }

    public Decision<S> build() {
        return new Decision<>(state, Collections.unmodifiableList(effects));
    }
}
