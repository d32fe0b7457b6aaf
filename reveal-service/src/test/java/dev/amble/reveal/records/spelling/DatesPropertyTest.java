package dev.amble.reveal.records.spelling;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** However a time is spelled, the span that is read holds it. */
class DatesPropertyTest {
    private static final ZonedDateTime NOW = DatesFuzzer.NOW;

    @Property(seed = "7", tries = 500)
    void aDateHoldsTheTimeThatItWasWrittenFrom(
            @ForAll @LongRange(min = 700_000_000, max = 2_000_000_000) long second,
            @ForAll("spellings") String spelling) {
        Instant time = Instant.ofEpochSecond(second);
        Locale locale = spelling.contains("년") ? Locale.KOREAN : Locale.ENGLISH;
        Moment read =
                Dates.read(DateTimeFormatter.ofPattern(spelling, locale).format(time.atZone(NOW.getZone())), null, NOW);

        assertThat(time).isAfterOrEqualTo(read.from()).isBefore(read.until());
        assertThat(read.until())
                .isBeforeOrEqualTo(read.from().plus(1, spelling.contains("mm") ? ChronoUnit.MINUTES : ChronoUnit.DAYS));
    }

    @Property(seed = "7", tries = 200)
    void anAgeHoldsTheTimeThatItWasRoundedFrom(@ForAll @IntRange(min = 61, max = 50_000) int minutes) {
        Moment read = Dates.read(minutes / 60 + "시간 전", null, NOW);

        assertThat(NOW.minusMinutes(minutes).toInstant())
                .isAfterOrEqualTo(read.from())
                .isBefore(read.until());
    }

    @Provide
    Arbitrary<String> spellings() {
        return Arbitraries.of(
                "yyyy-MM-dd",
                "yyyy.M.d.",
                "yyyy/MM/dd HH:mm",
                "yyyyMMdd",
                "yyyyMMddHHmmss",
                "yyyy-MM-dd'T'HH:mm:ssXXX",
                "yyyy년 M월 d일 (E) a h:mm",
                "yyyy년 MM월 dd일 EEEE",
                "MMMM d, yyyy 'at' h:mm a",
                "d MMM yyyy",
                "EEE, dd MMM yyyy HH:mm:ss Z");
    }
}
