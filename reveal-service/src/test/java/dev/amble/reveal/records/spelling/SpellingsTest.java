package dev.amble.reveal.records.spelling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingsTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-12-25T16:20+09:00[Asia/Seoul]");

    @ParameterizedTest
    @CsvFileSource(resources = "/records/numbers.txt", delimiter = '|')
    void numbers(String text, @Nullable String number) {
        assertThat(Numbers.read(text).map(read -> read.stripTrailingZeros().toPlainString()))
                .isEqualTo(Optional.ofNullable(number));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/records/dates.txt", delimiter = '|')
    void dates(String text, @Nullable String format, String expected, @Nullable Duration span) {
        if (span == null) {
            assertThatThrownBy(() -> Dates.read(text, format, NOW)).hasMessageContainingAll(expected, "dateFormat");
            return;
        }
        Moment moment = Dates.read(text, format, NOW);

        assertThat(moment).hasToString(expected);
        assertThat(Duration.between(moment.from(), moment.until())).isEqualTo(span);
    }

    @Test
    void inJanuaryDecemberIsLastYears() {
        assertThat(Dates.read("12-05", null, NOW.plusDays(10)).at().getYear()).isEqualTo(2026);
    }

    @ParameterizedTest
    @ValueSource(strings = {"26.12.05", "12/05"})
    void theKoreanOrderIsNotAssumedElsewhere(String text) {
        ZonedDateTime london = NOW.withZoneSameInstant(ZoneId.of("Europe/London"));

        assertThatThrownBy(() -> Dates.read(text, null, london)).hasMessageContaining("ambiguous");
    }

    @Test
    void aDayLastsAsLongAsItDoesInTheZone() {
        Moment day = Dates.read("2026-03-08", null, NOW.withZoneSameInstant(ZoneId.of("America/New_York")));

        assertThat(Duration.between(day.from(), day.until())).hasHours(23);
    }
}
