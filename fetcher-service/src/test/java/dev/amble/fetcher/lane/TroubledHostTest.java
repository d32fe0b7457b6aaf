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
    private final Bench bench = new Bench();

    @Test
    void aRefusalClosesEveryTierAndWidensAlsoForTheNextOwner() {
        refuseOnce(Duration.ofSeconds(20));
        assertThat(((Outcome.Deferred) bench.givenBack.get(0)).why().detail())
                .isEqualTo("example.test, which answered 429");
        bench.handOver();
        assertThat(bench.offer(2, FILE, "a", EXACT).run(30).millis()).containsExactly(0L, 20_000L, 20_375L);
    }

    @Test
    void successesNarrowItAgain() {
        refuseOnce(Duration.ofSeconds(1));
        List<Long> starts = bench.offer(50, FILE, "a", EXACT).run(30).millis();
        assertThat(starts.get(10) - starts.get(9)).isEqualTo(375);
        assertThat(starts.get(50) - starts.get(49)).isEqualTo(250);
    }

    @Test
    void withoutRetryAfterTheWaitDoublesUntilTheHostIsPaused() {
        bench.answer = new Signal.Refusal(429, null);
        for (int i = 0; i < 9; i++) {
            bench.offer(1, FILE, "a", EXACT).run(10);
        }
        assertThat(bench.millis()).containsExactly(0L, 10_000L, 20_000L, 40_000L, 80_000L);
        assertThat(bench.givenBack).last().isEqualTo(halted("example.test refused 5 times in a row (status 429)"));
    }

    @Test
    void failuresPauseItUntilARunIsResumed() {
        bench.answer = new Signal.Failure("status 403");
        assertThat(bench.offer(15, FILE, "a", EXACT).run(60).starts).hasSize(12);
        assertThat(bench.givenBack)
                .hasSize(4)
                .containsOnly(halted("example.test failed 12 requests in a row (status 403)"));
        bench.handOver();
        assertThat(bench.offer(1, FILE, "a", EXACT).run(5).starts).hasSize(12);
        assertThat(bench.offerResumed(EXACT).run(5).starts).hasSize(13);
    }

    @Test
    void aClosureOfDaysHaltsEveryRunUntilTheOperatorResetsIt() {
        refuseOnce(Duration.ofDays(3));
        bench.run(3600).offerResumed(EXACT).run(5);
        assertThat(bench.givenBack)
                .hasSize(2)
                .containsOnly(halted("example.test answered 429 and asked to be left alone for 3 days"));
        bench.rule = new Oversight.Rule(1, false, bench.now());
        assertThat(bench.offer(2, CRAWL, "a", EXACT).run(2).starts).hasSize(3);
    }

    @Test
    void aBlockStopsWhatIsAlreadyQueued() {
        bench.offer(3, CRAWL, "a", EXACT).run(1);
        bench.rule = new Oversight.Rule(1, true, Instant.EPOCH);
        assertThat(bench.run(10).starts).hasSize(1);
        assertThat(bench.givenBack)
                .map(outcome -> ((Outcome.Halted) outcome).why().cause())
                .containsExactly(Reason.Cause.HOST_BLOCKED, Reason.Cause.HOST_BLOCKED);
    }

    @Test
    void workThatOutrunsTheNewsOfAResetIsNotTurnedAway() {
        bench.rule = new Oversight.Rule(1, true, Instant.EPOCH);
        bench.deaf = true;
        assertThat(bench.offer(1, CRAWL, "a", EXACT).run(1).starts).isEmpty();
        bench.rule = new Oversight.Rule(1, false, bench.now());
        assertThat(bench.run(1).starts).hasSize(1);
        assertThat(bench.givenBack).isEmpty();
    }

    private void refuseOnce(Duration retryAfter) {
        bench.answer = new Signal.Refusal(429, retryAfter);
        bench.offer(1, CRAWL, "a", EXACT).run(Duration.ofMillis(100));
        bench.answer = new Signal.Success();
    }

    private static Outcome halted(String detail) {
        return new Outcome.Halted(new Reason(Reason.Cause.HOST_CLOSED, detail));
    }
}
