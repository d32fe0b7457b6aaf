package dev.amble.frontier.retention;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * How long the working data of a run outlives it. Runs, items, records, skipped URLs and alerts stay until
 * they are deleted.
 *
 * @param retention a bare number counts days
 */
@ConfigurationProperties("amble")
public record RetentionSettings(
        @DefaultValue("30d") @DurationUnit(ChronoUnit.DAYS) Duration retention) {
    private static final Duration SHORTEST_PERIOD = Duration.ofSeconds(1);
    private static final Duration LONGEST_PERIOD = Duration.ofHours(12);

    public RetentionSettings {
        if (retention.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "AMBLE_RETENTION must be a positive time, such as 30d or 12h; to keep everything, use 36500d");
        }
    }

    /** Between two sweeps. Each lists the whole store, so they are rare. */
    Duration period() {
        return Collections.max(
                List.of(SHORTEST_PERIOD, Collections.min(List.of(retention.dividedBy(10), LONGEST_PERIOD))));
    }
}
