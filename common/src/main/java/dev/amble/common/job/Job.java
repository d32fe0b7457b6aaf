package dev.amble.common.job;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked job, with every default filled in. Users write the document that {@link JobParser} reads; this is what it
 * means.
 *
 * @param name owns the validators and marks; an unnamed job has no memory
 * @param seeds URLs, which may still hold date templates
 * @param schedule five cron fields, in {@code zone}
 */
public record Job(
        @Nullable String name,
        List<String> seeds,
        ZoneId zone,
        @Nullable String schedule,
        Recipe recipe,
        Scope scope,
        Pace pace,
        @Nullable Cooldown cooldown,
        Access access,
        AlertRules alert,
        RunOptions options) {

    /** What a run keeps of its job: the seeds become units, and the secrets are stored apart. */
    public Job withoutSeedsAndSecrets() {
        return new Job(
                name,
                List.of(),
                zone,
                schedule,
                recipe,
                scope,
                pace,
                cooldown,
                access.withoutSecrets(),
                alert,
                options);
    }

    public Job withSeeds(List<String> others) {
        return new Job(name, others, zone, schedule, recipe, scope, pace, cooldown, access, alert, options);
    }
}
