package dev.amble.frontier.plan;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.job.Job;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import org.springframework.stereotype.Component;

/** Reads a run's plan once. */
@Component
public final class Plans {
    private final Cache<String, Plan> cache =
            Caffeine.newBuilder().maximumSize(1000).build();
    private final Db db;

    Plans(Db db) {
        this.db = db;
    }

    public Plan of(String run) {
        return cache.get(run, this::load);
    }

    private Plan load(String run) {
        return db.sql("select spec, started_at, loopback, checking, out_dir from run where id = ?", run)
                .query((row, n) -> {
                    Job job = Json.read(row.getString("spec"), Job.class);
                    return new Plan(
                            run,
                            job,
                            Bounds.of(job.scope()),
                            requireNonNull(Db.instant(row, "started_at")),
                            row.getBoolean("loopback"),
                            row.getBoolean("checking"),
                            row.getString("out_dir") != null);
                })
                .single();
    }
}
