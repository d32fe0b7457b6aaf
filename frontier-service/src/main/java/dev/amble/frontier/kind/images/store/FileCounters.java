package dev.amble.frontier.kind.images.store;

import static java.util.Objects.requireNonNullElse;

import dev.amble.frontier.db.Db;
import dev.amble.frontier.plan.Plan;
import org.springframework.stereotype.Component;

/** The values of {@code {counter}} in file names. One goes on through the runs of a named job, or of one out folder. */
@Component
record FileCounters(Db db) {

    /** Locks the counter until the transaction ends. 0 for a job that does not use it. */
    long next(Plan plan) {
        if (!requireNonNullElse(plan.job().options().filename(), "").contains("{counter}")) return 0;
        return db.sql("""
                insert into file_counter values (?, 0)
                on conflict (name) do update set value = file_counter.value returning value + 1
                """, name(plan)).query(Long.class).single();
    }

    void advance(Plan plan) {
        db.sql("update file_counter set value = value + 1 where name = ?", name(plan))
                .update();
    }

    private static String name(Plan plan) {
        String out = plan.job().options().out();
        return plan.remembersAs()
                .map(job -> "job " + job)
                .orElse(out == null ? "run " + plan.run() : "out " + out.replace("{run}", plan.run()));
    }
}
