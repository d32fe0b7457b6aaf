package dev.amble.frontier.kind.pages.store;

import dev.amble.common.job.Recipe;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.pages.PagesPolicy;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.ring.JobKind;
import dev.amble.frontier.ring.Turn;
import org.springframework.stereotype.Component;

/** Makes {@code pages} jobs known to the ring. */
@Component
record PagesKind(Db db) implements JobKind {
    @Override
    public boolean serves(Plan plan) {
        return !plan.checking() && plan.job().recipe() instanceof Recipe.Pages;
    }

    @Override
    public JobPolicy<?> policy(Plan plan) {
        return new PagesPolicy();
    }

    @Override
    public KindStore store(Turn turn) {
        return new PagesStore(turn, db);
    }
}
