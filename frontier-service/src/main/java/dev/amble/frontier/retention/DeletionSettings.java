package dev.amble.frontier.retention;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;

/** @param deleteRunsAfter how long after its end a run is deleted with its items; a bare number counts days */
@ConfigurationProperties("amble")
record DeletionSettings(
        @DurationUnit(ChronoUnit.DAYS) @Nullable Duration deleteRunsAfter) {
    DeletionSettings {
        if (deleteRunsAfter != null && deleteRunsAfter.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "AMBLE_DELETE_RUNS_AFTER must be a positive time, such as 90d; to keep every run, leave it unset");
        }
    }

    Optional<Duration> age() {
        return Optional.ofNullable(deleteRunsAfter);
    }
}
