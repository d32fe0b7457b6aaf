package dev.amble.frontier.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 4 * * *   | Asia/Seoul    | 2026-12-24T19:00:00Z | 2026-12-25T19:00:00Z
            # 02:30 does not exist on 29 March, and comes twice on 25 October.
            30 2 * * *  | Europe/Berlin | 2026-03-28T01:30:00Z | 2026-03-29T01:30:00Z
            30 2 * * *  | Europe/Berlin | 2026-03-29T01:30:00Z | 2026-03-30T00:30:00Z
            30 2 * * *  | Europe/Berlin | 2026-10-24T00:30:00Z | 2026-10-25T00:30:00Z
            30 2 * * *  | Europe/Berlin | 2026-10-25T00:30:00Z | 2026-10-26T01:30:00Z
            30 2 * * *  | Europe/Berlin | 2026-10-25T01:10:00Z | 2026-10-26T01:30:00Z
            0 * * * *   | Europe/Berlin | 2026-10-25T00:00:00Z | 2026-10-25T01:00:00Z
            # The 15th or a Monday.
            0 0 15 * 1  | UTC           | 2026-12-08T00:00:00Z | 2026-12-14T00:00:00Z
            0 0 15 * 1  | UTC           | 2026-12-14T00:00:00Z | 2026-12-15T00:00:00Z
            @daily      | UTC           | 2026-12-14T00:00:00Z | 2026-12-15T00:00:00Z
            """)
    void theNextRunIsInTheJobsZone(String expression, ZoneId zone, Instant now, Instant next) {
        assertThat(new Cron(expression, zone).after(now)).contains(next);
    }
}
