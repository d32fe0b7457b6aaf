package dev.amble.fetcher.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.time.Time;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Drives the real pacer and lease keeper through seeded histories on a virtual clock. */
class MannersSurviveFaultsTest {
    private static final int HISTORIES = Integer.getInteger("amble.histories", 10_000);

    @Test
    void spacingCapsAndClosuresHoldAndNothingIsLost() {
        assertThat(failures(HISTORIES, UnaryOperator.identity()).limit(5)).isEmpty();
    }

    @Test
    void withoutTheHandOverWaitRequestsComeEarly() {
        assertBreaks(
                "hand-over wait",
                lease -> new Lease(lease.partition(), lease.epoch(), Time.LONG_AGO, lease.expiresAt()));
    }

    @Test
    void withoutTheLeaseCheckRequestsComeEarly() {
        assertBreaks("lease check", lease -> lease.until(Long.MAX_VALUE));
    }

    private static void assertBreaks(String without, UnaryOperator<Lease> sabotage) {
        int histories = HISTORIES / 10;
        long early = failures(histories, sabotage)
                .filter(failure -> failure.contains("early"))
                .count();
        System.out.printf("Without the %s, %d of %d histories have an early request%n", without, early, histories);
        assertThat(early).isPositive();
    }

    private static Stream<String> failures(int histories, UnaryOperator<Lease> asThePacerSeesIt) {
        return LongStream.range(0, histories).parallel().boxed().flatMap(seed -> {
            List<String> breaches = new History(seed, asThePacerSeesIt).play();
            return breaches.isEmpty() ? Stream.empty() : Stream.of("seed " + seed + ": " + breaches);
        });
    }
}
