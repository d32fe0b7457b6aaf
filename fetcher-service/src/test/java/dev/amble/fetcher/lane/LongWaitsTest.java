package dev.amble.fetcher.lane;

import static dev.amble.common.job.Tier.CRAWL;
import static dev.amble.common.job.Tier.FILE;
import static dev.amble.fetcher.Orders.EXACT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.fetcher.Orders;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Work that would wait long goes back to the frontier, and the wait survives a change of owner. */
class LongWaitsTest {
    @Test
    void aFaultOfThisProcessStopsEvenARequestThatIsConnected() {
        var faulty = new PacerFixture().offer(3, Tier.FILE, "run", Orders.EXACT).run(Duration.ofMillis(245));
        faulty.fault = "the body store";

        assertThat(faulty.run(10).starts).hasSize(1);
        assertThat(faulty.givenBack)
                .extracting(outcome -> ((Outcome.Deferred) outcome).why().detail())
                .containsExactly("the body store", "the body store");
    }

    private final PacerFixture fixture = new PacerFixture();

    @Test
    void anIntervalOfHoursIsNeitherForgottenNorBegunAgain() {
        Pace hourly = Orders.pace(1, Duration.ofHours(1), null, null);
        fixture.offer(2, CRAWL, "a", hourly).run(1800);
        assertThat(deferral().why().detail()).isEqualTo("the 60 min between requests on example.test");
        assertThat(deferral().notBefore()).isBetween(at(3590), at(3600));
        fixture.handOver();
        fixture.run(1797).offer(1, CRAWL, "a", hourly).run(60);
        assertThat(fixture.millis()).hasSize(2).last().matches(millis -> millis > 3_600_000 && millis < 3_605_000);
    }

    @Test
    void theDailyCapCountsAcrossOwnersUntilMidnight() {
        Pace capped = Orders.pace(1, Duration.ZERO, null, 3);
        fixture.offer(2, FILE, "a", capped).run(5).handOver();
        fixture.offer(2, FILE, "a", capped).run(5);
        assertThat(fixture.starts).hasSize(3);
        assertThat(deferral().notBefore()).isEqualTo("2030-01-02T00:00:00Z");
        assertThat(fixture.run(12 * 3600).offer(5, FILE, "a", capped).run(5).starts)
                .hasSize(6);
    }

    @Test
    void aBatchIsFollowedByItsPause() {
        Pace batched = Orders.pace(1, Duration.ZERO, new Pace.Batch(2, Duration.ofSeconds(10)), null);
        List<Long> starts = fixture.offer(5, CRAWL, "a", batched).run(60).millis();
        assertThat(starts).map(millis -> millis / 100).containsExactly(0L, 15L, 115L, 130L, 230L);
    }

    @Test
    void quietHoursHoldBackOnlyTheirOwnRun() {
        var noon = new Pace.QuietHours(LocalTime.of(9, 0), LocalTime.of(18, 0));
        fixture.offer(1, CRAWL, "quiet", new Pace(1, Duration.ZERO, 0, null, null, List.of(noon)));
        fixture.offer(1, CRAWL, "other", EXACT).run(5);
        assertThat(fixture.starts).extracting(PacerFixture.Start::run).containsExactly("other");
        assertThat(deferral())
                .isEqualTo(new Outcome.Deferred(at(6 * 3600), new Reason(Reason.Cause.PACE, "quiet hours to end")));
    }

    @Test
    void aStoppedRunGetsItsTasksBackAndSlowsNobody() {
        fixture.offer(2, CRAWL, "slow", Orders.pace(10, Duration.ZERO, null, null))
                .run(1);
        fixture.stoppedRuns.add("slow");
        assertThat(fixture.offer(1, CRAWL, "other", EXACT).run(5).millis()).containsExactly(0L, 1500L);
        assertThat(deferral().why().cause()).isEqualTo(Reason.Cause.RUN_STOPPED);
    }

    private Outcome.Deferred deferral() {
        assertThat(fixture.givenBack).hasSize(1);
        return (Outcome.Deferred) fixture.givenBack.get(0);
    }

    private static Instant at(int seconds) {
        return PacerFixture.ORIGIN.plusSeconds(seconds);
    }
}
