package dev.amble.frontier.plan;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.job.Job;
import dev.amble.common.text.Json;
import dev.amble.frontier.db.Db;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Reads a run's plan once. */
@Component
public final class Plans {
    private final Cache<String, Plan> cache =
            Caffeine.newBuilder().maximumSize(1000).build();
    /** A run may be given a session when it is resumed, through any replica, so this one fact is read again. */
    private final Cache<String, Boolean> signedIn = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofSeconds(1))
            .build();

    private final Db db;

    Plans(Db db) {
        this.db = db;
    }

    public Plan of(String run) {
        Plan plan = cache.get(run, this::load);
        if (plan.actions().rules().signedIn() || !signedIn.get(run, this::isSignedIn)) return plan;
        Plan withSession = plan.withSession();
        cache.put(run, withSession);
        return withSession;
    }

    private boolean isSignedIn(String run) {
        return db.sql("select exists (select from run where id = ? and signed_in)", run)
                .query(Boolean.class)
                .single();
    }

    private Plan load(String run) {
        return db.sql(
                        "select spec, coalesce(as_of, started_at) as started_at, loopback, checking, out_dir from run where id = ?",
                        run)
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
