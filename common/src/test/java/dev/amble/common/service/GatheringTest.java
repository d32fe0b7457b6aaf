package dev.amble.common.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class GatheringTest {
    private static final long SECOND = 1_000_000_000;

    private final Gathering gathering = new Gathering();

    @Test
    void aTrickleIsHardlyDelayed() {
        assertThat(pauseAt(4)).isLessThan(Duration.ofMillis(1));
    }

    @Test
    void aRushGathersForAFifthOfASecondAndNoLonger() {
        assertThat(pauseAt(10_000)).isEqualTo(Duration.ofMillis(200));
    }

    @Test
    void aRushIsSoonForgotten() {
        pauseAt(1000);
        assertThat(gathering.pause(1, 20 * SECOND)).isLessThan(Duration.ofMillis(1));
    }

    /** After ten seconds at that rate. */
    private Duration pauseAt(int perSecond) {
        Duration pause = Duration.ZERO;
        for (long now = 0; now < 10 * SECOND; now += SECOND / perSecond) {
            pause = gathering.pause(1, now);
        }
        return pause;
    }
}
