package dev.amble.fetcher.limit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Pace;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuietHoursTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            09:00-18:00,             Asia/Seoul,       2030-01-01T08:59+09:00, 2030-01-01T08:59+09:00
            09:00-18:00,             Asia/Seoul,       2030-01-01T09:00+09:00, 2030-01-01T18:00+09:00
            09:00-18:00,             Asia/Seoul,       2030-01-01T18:00+09:00, 2030-01-01T18:00+09:00
            22:00-06:00,             Asia/Seoul,       2030-01-01T23:00+09:00, 2030-01-02T06:00+09:00
            22:00-06:00,             Asia/Seoul,       2030-01-01T05:00+09:00, 2030-01-01T06:00+09:00
            12:00-15:00 09:00-12:00, Asia/Seoul,       2030-01-01T10:00+09:00, 2030-01-01T15:00+09:00
            00:00-12:00 12:00-00:00, Asia/Seoul,       2030-01-01T00:00+09:00, 2030-01-03T00:00+09:00
            # The clocks go from 02:00 to 03:00.
            22:00-06:00,             America/New_York, 2030-03-09T23:00-05:00, 2030-03-10T06:00-04:00
            22:00-02:30,             America/New_York, 2030-03-09T23:00-05:00, 2030-03-10T03:00-04:00
            # The clocks go from 02:00 back to 01:00.
            22:00-06:00,             America/New_York, 2030-11-02T23:00-04:00, 2030-11-03T06:00-05:00
            22:00-01:30,             America/New_York, 2030-11-02T23:00-04:00, 2030-11-03T01:30-04:00
            22:00-01:30,             America/New_York, 2030-11-03T01:10-05:00, 2030-11-03T01:30-05:00
            """)
    void endByTheZonesWallClock(String ranges, ZoneId zone, OffsetDateTime now, OffsetDateTime end) {
        List<Pace.QuietHours> hours = Stream.of(ranges.split(" "))
                .map(range -> range.split("-"))
                .map(ends -> new Pace.QuietHours(LocalTime.parse(ends[0]), LocalTime.parse(ends[1])))
                .toList();
        assertThat(QuietPeriods.until(hours, zone, now.toInstant())).isEqualTo(end.toInstant());
    }
}
