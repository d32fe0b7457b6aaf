package dev.amble.frontier.kind.files.store;

import dev.amble.common.job.Recipe;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.kind.files.FileQuery;
import dev.amble.frontier.kind.files.FilesPolicy;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.ring.JobKind;
import dev.amble.frontier.ring.Turn;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes {@code files} jobs known to the ring. */
@Component
record FilesKind(KnownCopies copies) implements JobKind {
    @Override
    public boolean serves(Plan plan) {
        return !plan.checking() && plan.job().recipe() instanceof Recipe.Files;
    }

    @Override
    public JobPolicy<?> policy(Plan plan) {
        return new FilesPolicy();
    }

    @Override
    public KindStore store(Turn turn) {
        return new KindStore() {
            @Override
            public Event.Answered answer(Query<?> asked) {
                if (asked instanceof FileQuery.KnownLink query) {
                    var link = new KnownCopies.Key(query.job(), query.errand().key());
                    return query.answered(!copies.find(List.of(link)).isEmpty());
                }
                var query = (FileQuery.Remember) asked;
                boolean known = copies.holds(query.job(), query.file().body());
                copies.keep(new KnownCopies.Key(query.job(), query.link()), query.file());
                return query.answered(known);
            }

            @Override
            public void write(JobEffect.Write write) {
                KindStore.NONE.write(write);
            }
        };
    }
}
