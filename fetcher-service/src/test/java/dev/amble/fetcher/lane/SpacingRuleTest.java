package dev.amble.fetcher.lane;

import static dev.amble.common.job.Tier.CRAWL;
import static dev.amble.common.job.Tier.DETAIL;
import static dev.amble.common.job.Tier.FILE;
import static dev.amble.fetcher.Orders.EXACT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.limit.Oversight;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpacingRuleTest {
    private final PacerFixture fixture = new PacerFixture();

    @ParameterizedTest
    @CsvSource({
        // tier, multiplier, minInterval, Crawl-delay, operator's factor, gap
        "CRAWL,  1,   0, 0, 1, 1500",
        "DETAIL, 1,   0, 0, 1, 500",
        "FILE,   1,   0, 0, 1, 250",
        "FILE,   0.5, 0, 0, 1, 125",
        "CRAWL,  2,   2, 0, 1, 3000",
        "FILE,   2,   2, 0, 1, 2000",
        "FILE,   0.5, 0, 3, 1, 3000",
        "CRAWL,  1,   0, 1, 1, 1500",
        "FILE,   1,   0, 1, 4, 4000"
    })
    void startsTheMomentThatTheIntervalAllows(
            Tier tier, double multiplier, int minInterval, int crawlDelay, double slow, long gap) {
        fixture.crawlDelay = Duration.ofSeconds(crawlDelay);
        fixture.rule = new Oversight.Rule(slow, false, Instant.EPOCH);
        fixture.offer(3, tier, "a", Orders.pace(multiplier, Duration.ofSeconds(minInterval), null, null));
        assertThat(fixture.run(20).millis()).containsExactly(0L, gap, 2 * gap);
    }

    @Test
    void jitterOnlyAdds() {
        assertThat(fixture.offer(2, CRAWL, "a", Pace.DEFAULT).run(5).millis()).containsExactly(0L, 1650L);
    }

    @Test
    void tiersInterleaveWithoutAGapAndNoneStarves() {
        fixture.offer(9, CRAWL, "a", EXACT).offer(20, DETAIL, "a", EXACT).offer(20, FILE, "a", EXACT);
        fixture.run(Duration.ofMillis(3100));
        assertThat(fixture.millis()).hasSize(13).allMatch(millis -> millis % 250 == 0);
        assertThat(fixture.starts.stream()
                        .collect(Collectors.groupingBy(PacerFixture.Start::tier, Collectors.counting())))
                .hasSize(3)
                .allSatisfy((tier, count) -> assertThat(count).isGreaterThanOrEqualTo(2));
    }

    @Test
    void runsTakeTurnsAtTheSlowestPace() {
        fixture.offer(4, CRAWL, "large", EXACT).offer(2, CRAWL, "small", Orders.pace(2, Duration.ZERO, null, null));
        fixture.run(10);
        assertThat(fixture.starts)
                .extracting(PacerFixture.Start::run)
                .containsExactly("large", "small", "large", "small");
        assertThat(fixture.millis()).containsExactly(0L, 3000L, 6000L, 9000L);
    }

    @Test
    void atMostFourAreInFlight() {
        fixture.answer = null;
        assertThat(fixture.offer(9, FILE, "a", EXACT).run(20).starts).hasSize(4);
    }

    @Test
    void theDefaultPaceStoresNothing() {
        assertThat(fixture.offer(20, FILE, "a", Pace.DEFAULT).run(100).starts).hasSize(20);
        assertThat(fixture.saves).isZero();
    }

    @Test
    void aNewOwnerWaitsAndKeepsASlowRunsPace() {
        fixture.offer(9, CRAWL, "slow", Orders.pace(4, Duration.ZERO, null, null))
                .run(1);
        fixture.handOver();
        assertThat(fixture.offer(1, CRAWL, "quick", EXACT).run(20).millis()).containsExactly(0L, 7000L);
    }
}
