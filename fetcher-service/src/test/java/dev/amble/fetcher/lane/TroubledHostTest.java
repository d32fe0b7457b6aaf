package dev.amble.fetcher.lane;

import static dev.amble.common.job.Tier.CRAWL;
import static dev.amble.common.job.Tier.FILE;
import static dev.amble.fetcher.Orders.EXACT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.limit.Signal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TroubledHostTest {
    private final PacerFixture fixture = new PacerFixture();

    @Test
    void aRefusalClosesEveryTierAndWidensAlsoForTheNextOwner() {
        refuseOnce(Duration.ofSeconds(20));
        assertThat(((Outcome.Deferred) fixture.givenBack.get(0)).why().detail())
                .isEqualTo("example.test, which answered 429");
        fixture.handOver();
        assertThat(fixture.offer(2, FILE, "a", EXACT).run(30).millis()).containsExactly(0L, 20_000L, 20_375L);
    }

    @Test
    void successesNarrowItAgain() {
        refuseOnce(Duration.ofSeconds(1));
        List<Long> starts = fixture.offer(50, FILE, "a", EXACT).run(30).millis();
        assertThat(starts.get(10) - starts.get(9)).isEqualTo(375);
        assertThat(starts.get(50) - starts.get(49)).isEqualTo(250);
    }

    @Test
    void withoutRetryAfterTheWaitDoublesUntilTheHostIsPaused() {
        fixture.answer = new Signal.Refusal(429, null);
        for (int i = 0; i < 9; i++) {
            fixture.offer(1, FILE, "a", EXACT).run(10);
        }
        assertThat(fixture.millis()).containsExactly(0L, 10_000L, 20_000L, 40_000L, 80_000L);
        assertThat(fixture.givenBack).last().isEqualTo(halted("example.test refused 5 times in a row (status 429)"));
    }

    @Test
    void failuresPauseItUntilARunIsResumed() {
        fixture.answer = new Signal.Failure("status 403");
        assertThat(fixture.offer(15, FILE, "a", EXACT).run(60).starts).hasSize(12);
        assertThat(fixture.givenBack)
                .hasSize(4)
                .containsOnly(halted("example.test failed 12 requests in a row (status 403)"));
        fixture.handOver();
        assertThat(fixture.offer(1, FILE, "a", EXACT).run(5).starts).hasSize(12);
        assertThat(fixture.offerResumed(EXACT).run(5).starts).hasSize(13);
    }

    @Test
    void aClosureOfDaysHaltsEveryRunUntilTheOperatorResetsIt() {
        refuseOnce(Duration.ofDays(3));
        fixture.run(3600).offerResumed(EXACT).run(5);
        assertThat(fixture.givenBack)
                .hasSize(2)
                .containsOnly(halted("example.test answered 429 and asked to be left alone for 3 days"));
        fixture.rule = new Oversight.Rule(1, false, fixture.now());
        assertThat(fixture.offer(2, CRAWL, "a", EXACT).run(2).starts).hasSize(3);
    }

    @Test
    void aBlockStopsWhatIsAlreadyQueued() {
        fixture.offer(3, CRAWL, "a", EXACT).run(1);
        fixture.rule = new Oversight.Rule(1, true, Instant.EPOCH);
        assertThat(fixture.run(10).starts).hasSize(1);
        assertThat(fixture.givenBack)
                .map(outcome -> ((Outcome.Halted) outcome).why().cause())
                .containsExactly(Reason.Cause.HOST_BLOCKED, Reason.Cause.HOST_BLOCKED);
    }

    @Test
    void workThatOutrunsTheNewsOfAResetIsNotTurnedAway() {
        fixture.rule = new Oversight.Rule(1, true, Instant.EPOCH);
        fixture.deaf = true;
        assertThat(fixture.offer(1, CRAWL, "a", EXACT).run(1).starts).isEmpty();
        fixture.rule = new Oversight.Rule(1, false, fixture.now());
        assertThat(fixture.run(1).starts).hasSize(1);
        assertThat(fixture.givenBack).isEmpty();
    }

    @Test
    void aStateThatCannotBeStoredHaltsWorkButNotThatWhichComesOnceItIsMended() {
        fixture.crawlDelay = Duration.ofSeconds(1);
        fixture.storeRefusal = "permission denied";
        assertThat(fixture.offer(1, CRAWL, "a", EXACT).run(Duration.ofMillis(5500)).starts)
                .isEmpty();
        assertThat(fixture.givenBack).singleElement().isInstanceOf(Outcome.Halted.class);

        fixture.storeRefusal = null;

        assertThat(fixture.offerResumed(EXACT).run(2).starts).hasSize(1);
        assertThat(fixture.givenBack).hasSize(1);
    }

    private void refuseOnce(Duration retryAfter) {
        fixture.answer = new Signal.Refusal(429, retryAfter);
        fixture.offer(1, CRAWL, "a", EXACT).run(Duration.ofMillis(100));
        fixture.answer = new Signal.Success();
    }

    private static Outcome halted(String detail) {
        return new Outcome.Halted(new Reason(Reason.Cause.HOST_CLOSED, detail));
    }
}
