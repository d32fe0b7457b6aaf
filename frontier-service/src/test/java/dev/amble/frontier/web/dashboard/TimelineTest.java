package dev.amble.frontier.web.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    @Test
    void showsTheClosestStartsOfEachTier() {
        Timeline timeline = Timeline.of(List.of(
                at(3100, Tier.CRAWL),
                at(2000, Tier.FILE),
                at(1750, Tier.FILE),
                at(1500, Tier.CRAWL),
                at(0, Tier.CRAWL)));

        assertThat(timeline.rows())
                .extracting(Timeline.Row::closest)
                .containsExactly(Duration.ofMillis(1500), null, Duration.ofMillis(250));
        assertThat(timeline.cut()).isFalse();
    }

    @Test
    void beginsAfterAPauseThatWouldHideTheSpacing() {
        Timeline timeline = Timeline.of(List.of(
                at(3_600_500, Tier.FILE), at(3_600_250, Tier.FILE), at(3_600_000, Tier.FILE), at(0, Tier.FILE)));

        assertThat(timeline.from()).isEqualTo(Instant.ofEpochSecond(3600));
        assertThat(timeline.cut()).isTrue();
    }

    @Test
    void fitsASlowPaceOnAFewTicks() {
        Timeline timeline = Timeline.of(IntStream.range(0, 50)
                .mapToObj(n -> at(-n * 60_000L, Tier.CRAWL))
                .toList());

        assertThat(timeline.requests()).isEqualTo(50);
        assertThat(timeline.ticks())
                .extracting(Timeline.Tick::label)
                .containsExactly("0 min", "10 min", "20 min", "30 min", "40 min");
    }

    private static Timeline.Request at(long millis, Tier tier) {
        return new Timeline.Request(tier, "https://example.com/", Instant.ofEpochMilli(millis), 40, 200);
    }
}
