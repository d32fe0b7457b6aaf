package dev.amble.common.job;

import dev.amble.common.Internal;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A validated job, with every default filled in. {@link JobParser} makes it from the document that the user wrote.
 *
 * @param name the key under which earlier results are remembered; an unnamed job remembers nothing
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

    @Internal
    public Job withRecipe(Recipe other) {
        return new Job(name, seeds, zone, schedule, other, scope, pace, cooldown, access, alert, options);
    }

    public Job withSeeds(List<String> others) {
        return new Job(name, others, zone, schedule, recipe, scope, pace, cooldown, access, alert, options);
    }
}
