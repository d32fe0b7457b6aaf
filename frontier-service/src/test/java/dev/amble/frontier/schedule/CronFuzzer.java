package dev.amble.frontier.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.text.Json;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;

/** A schedule that a job may have comes due later, and again after that. */
public final class CronFuzzer {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-08T06:30:00Z"), ZoneOffset.UTC);

    private CronFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        Job job;
        try {
            job = JobParser.parse(
                    Json.write(Map.of("name", "a", "seeds", "a.example", "schedule", new String(data, UTF_8))), CLOCK);
        } catch (InvalidJobException mistake) {
            return;
        }
        var cron = new Cron(requireNonNull(job.schedule()), ZoneId.of("America/New_York"));
        cron.after(CLOCK.instant()).ifPresent(due -> {
            assertThat(due).isAfter(CLOCK.instant());
            cron.after(due).ifPresent(next -> assertThat(next).isAfter(due));
        });
    }
}
