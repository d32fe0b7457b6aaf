package dev.amble.frontier.kind.records.store;

import dev.amble.common.job.Recipe;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.kind.records.RecordsPolicy;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.ring.JobKind;
import dev.amble.frontier.ring.Turn;
import org.springframework.stereotype.Component;

/** Makes {@code records} jobs known to the ring. */
@Component
record RecordsKind(RecordTable records, MarkTable marks, KeyChanges keys, FillTable fills, KnownCopies copies)
        implements JobKind {
    @Override
    public boolean serves(Plan plan) {
        return !plan.checking() && plan.job().recipe() instanceof Recipe.Records;
    }

    @Override
    public JobPolicy<?> policy(Plan plan) {
        return new RecordsPolicy();
    }

    @Override
    public KindStore store(Turn turn) {
        return new RecordsStore(turn, records, marks, keys, fills, new AttachedFiles(turn, copies));
    }
}
