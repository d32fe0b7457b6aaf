package dev.amble.frontier.images.learn;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Caches the learned rules for one transaction. */
@Internal
public final class RuleCache {
    private final LearnedRules table;
    private final Map<RuleScope, List<Rewrite>> rules = new HashMap<>();

    public RuleCache(LearnedRules table) {
        this.table = table;
    }

    public List<Rewrite> of(Candidate thumbnail) {
        return rules.computeIfAbsent(RuleScope.of(thumbnail), table::of);
    }

    public void change(Candidate thumbnail, RuleLearner.RuleChanges changes) {
        RuleScope scope = RuleScope.of(thumbnail);
        changes.learned().forEach(rule -> table.keep(scope, rule));
        changes.dropped().forEach(rule -> table.drop(scope, rule));
        if (changes.any()) rules.remove(scope);
    }
}
