package dev.amble.frontier.kind.images.store;

import dev.amble.common.job.Recipe;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.images.learn.LearnedRules;
import dev.amble.frontier.images.learn.RuleCache;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.kind.images.ImagesPolicy;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.ring.JobKind;
import dev.amble.frontier.ring.Turn;
import org.springframework.stereotype.Component;

/** Makes {@code images} jobs known to the ring. */
@Component
record ImagesKind(
        CandidateTable candidates,
        PictureTable pictures,
        FileCounters counters,
        LearnedRules rules,
        Items items,
        KnownCopies copies)
        implements JobKind {
    @Override
    public boolean serves(Plan plan) {
        return !plan.checking() && plan.job().recipe() instanceof Recipe.Images;
    }

    @Override
    public JobPolicy<?> policy(Plan plan) {
        return new ImagesPolicy();
    }

    @Override
    public KindStore store(Turn turn) {
        return new ImagesStore(turn, candidates, pictures, counters, new RuleCache(rules), items, copies);
    }
}
