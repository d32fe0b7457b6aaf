package dev.amble.frontier.kind.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Entry;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class MarkTest {
    private static final Instant NOON = Instant.parse("2026-12-05T12:00:00Z");
    private static final Mark MARK = new Mark(NOON, null);

    private static Entry.Listed listed(String from, Duration precision) {
        return new Entry.Listed(Instant.parse(from), Instant.parse(from).plus(precision));
    }

    @Test
    void onlyAStrictlyOlderEntryIsCovered() {
        assertThat(MARK.covers(listed("2026-12-05T11:59:00Z", Duration.ofMinutes(1))))
                .isTrue();
        assertThat(MARK.covers(listed("2026-12-05T12:00:00Z", Duration.ofMinutes(1))))
                .isFalse();
        assertThat(MARK.covers(null)).isFalse();
    }

    @Test
    void anEntryOfTheMarksDayMayBeNewer() {
        assertThat(MARK.covers(listed("2026-12-05T00:00:00Z", Duration.ofDays(1))))
                .isFalse();
        assertThat(MARK.covers(listed("2026-12-04T00:00:00Z", Duration.ofDays(1))))
                .isTrue();
    }

    @Test
    void itMovesNeitherBackNorPastItsCeiling() {
        assertThat(MARK.movedTo(NOON.minusSeconds(60), NOON.plusSeconds(600))).isEqualTo(MARK);
        assertThat(MARK.movedTo(NOON.plusSeconds(9000), NOON.plusSeconds(600)).newest())
                .isEqualTo(NOON.plusSeconds(600));
        assertThat(MARK.movedTo(null, NOON.plusSeconds(600))).isEqualTo(MARK);
    }
}
