package dev.amble.reveal.browser.goal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrollStopRuleTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # in hand, rounds, barren, exhausted, pending, failed, out of time, stop
            40, 1,  0,  false, true,  true,  false, TARGET_MET
            39, 1,  0,  false, false, false, false,
            39, 1,  0,  true,  false, false, false, FEED_ENDED
            39, 1,  0,  true,  true,  false, false,
            39, 1,  0,  true,  false, true,  false, REQUEST_FAILED
            39, 1,  0,  false, false, true,  false,
            39, 30, 25, false, false, false, false, FEED_ENDED
            39, 50, 0,  false, false, false, false,
            39, 51, 0,  false, true,  false, false, ROUND_CAP
            39, 1,  0,  false, true,  false, true,  ROUND_CAP
            """)
    void stopsOnResults(
            int collected,
            int rounds,
            int roundsWithoutNew,
            boolean exhausted,
            boolean pending,
            boolean failed,
            boolean outOfTime,
            Finding.Scrolled.Stop stop) {
        var feed = new ScrollStopRule.State(rounds, roundsWithoutNew, exhausted, pending, failed, outOfTime);

        assertThat(new ScrollStopRule(40, 50).stopReason(collected, feed)).isEqualTo(Optional.ofNullable(stop));
    }
}
