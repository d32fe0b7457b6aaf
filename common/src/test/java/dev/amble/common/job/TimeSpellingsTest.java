package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeSpellingsTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-12-25T03:00:00Z"), ZoneOffset.UTC);

    private static Job with(String line) {
        return JobParser.parse(
                "seeds: example.com\nname: a\nzone: asia/seoul\nlist: {item: tr, date: td}\nfields: {title: h1}\n"
                        + line,
                CLOCK);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5400s",
                "90m",
                "90 min",
                "90 mins.",
                "1h30m",
                "1H30M",
                "1h 30m",
                "1.5 hours",
                "1,5 h",
                "1 Hour and 30 Minutes",
                "1 hr, 30 min",
                "1:30:00",
                "PT1H30M",
                "pt90m",
                "P0DT1.5H",
                "90분",
                "1시간 30분",
                "1시간반",
                "한 시간 반",
                "９０ｍ",
                "90\u00A0min",
                "“90m”"
            })
    void anHourAndAHalf(String written) {
        assertThat(with("maxTime: " + written).options().maxTime()).isEqualTo(Duration.ofMinutes(90));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "09:00-18:00",
                "9:00 - 18:00",
                "09:00~18:00",
                "9-18",
                "0900-1800",
                "9.00–18.00",
                "9h-18h",
                "9am-6pm",
                "9 AM to 6 PM",
                "from 9:00 a.m. until 6:00 p.m.",
                "09:00:00-18:00:00",
                "9시~18시",
                "오전 9시부터 오후 6시까지",
                "０９：００～１８：００"
            })
    void officeHours(String written) {
        assertThat(with("pace:\n  quietHours: " + written).pace().quietHours())
                .containsExactly(new Pace.QuietHours(LocalTime.of(9, 0), LocalTime.of(18, 0)));
    }

    @Test
    void twelveIsNoonOrMidnight() {
        assertThat(with("pace:\n  quietHours: 12am-1am, 12pm-12:30pm, 22-midnight")
                        .pace()
                        .quietHours())
                .map(span -> span.from() + "-" + span.until())
                .containsExactly("00:00-01:00", "12:00-12:30", "22:00-00:00");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-12-24",
                "2026/12/24",
                "2026. 12. 24.",
                "20261224",
                "2026년 12월 24일",
                "2026.12.24(목)",
                "Dec 24, 2026",
                "December 24th 2026",
                "24 Dec 2026",
                "24-Dec-2026",
                "12/24/2026",
                "24.12.2026",
                "yesterday",
                "어제",
                "2026-12-24 0:00",
                "2026-12-24 12:00 AM",
                "2026-12-24T00:00:00.000+09:00",
                "Wed, 23 Dec 2026 15:00:00 GMT",
                "36h",
                "1.5 days ago",
                "36시간 전"
            })
    void theStartOfYesterdayInSeoul(String written) {
        assertThat(with("since: " + written).options().since()).isEqualTo("2026-12-23T15:00:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"12 months", "1 year ago", "last 1y", "12개월 전"})
    void aYearAgo(String written) {
        assertThat(with("since: " + written).options().since()).isEqualTo("2025-12-25T03:00:00Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "30 16 * * *",
                "30\u00A016  * * *",
                "“30 16 * * *”",
                "16:30",
                "4:30pm",
                "daily at 4:30 PM",
                "매일 오후 4시 반"
            })
    void everyAfternoon(String written) {
        assertThat(with("schedule: " + written).schedule()).isEqualTo("30 16 * * *");
    }
}
