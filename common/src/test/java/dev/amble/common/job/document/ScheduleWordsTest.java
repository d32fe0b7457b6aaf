package dev.amble.common.job.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.job.JobParser;
import java.time.Clock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every night at 3              | 0 3 * * *    | every day at 03:00
            Every night at 11             | 0 23 * * *   | every day at 23:00
            nightly at 12:30              | 30 0 * * *   | every day at 00:30
            every day at 4                | 0 4 * * *    | every day at 04:00
            every day                     | 0 0 * * *    | every day at 00:00
            every Monday at 8:30          | 30 8 * * 1   | every Monday at 08:30
            mondays and thu 6pm           | 0 18 * * 1,4 | every Monday and Thursday at 18:00
            weekdays at 9am               | 0 9 * * 1-5  | every weekday at 09:00
            on weekends at noon           | 0 12 * * 6,0 | every Saturday and Sunday at 12:00
            매주 일요일 오후 3시          | 0 15 * * 0   | every Sunday at 15:00
            every hour                    | 0 * * * *    | every hour
            every 6 hours                 | 0 */6 * * *  | every 6 hours
            30분마다                      | */30 * * * * | every 30 minutes
            """)
    void wordsGiveCronAndCronGivesWordsForTheSameTimes(String typed, String cron, String shown) {
        assertThat(scheduleOf(typed)).isEqualTo(cron);
        assertThat(ScheduleWords.of(cron)).contains(shown);
        assertThat(scheduleOf(shown)).isEqualTo(cron);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "every 7 hours",
                "every 0 minutes",
                "every other day",
                "every monday at 25",
                "sometimes",
                "every month"
            })
    void whatCronCannotSayIsRefused(String typed) {
        assertThatThrownBy(() -> scheduleOf(typed)).hasMessageContaining("is not a schedule");
    }

    private static String scheduleOf(String typed) {
        return JobParser.parse("name: a\nseeds: [http://example.com/]\nschedule: '" + typed + "'", Clock.systemUTC())
                .schedule();
    }
}
