package dev.amble.fetcher.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import okhttp3.Headers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryAfterTest {
    private static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120                              |                               | PT2M
            0                                |                               | PT0S
            1.5                              |                               | PT2S
            99999999999999999999999          |                               | P7D
            -5                               |                               |
            soon                             |                               |
            Tue, 01 Jan 2030 12:01:30 GMT    |                               | PT90S
            Tuesday, 01-Jan-2030 12:01:30 GMT|                               | PT90S
            Tue Jan  1 12:01:30 2030         |                               | PT90S
            Tue, 01 Jan 2030 09:00:30 GMT    | Tue, 01 Jan 2030 09:00:00 GMT | PT30S
            Tue, 01 Jan 2030 11:00:00 GMT    |                               |
            Fri, 31 Dec 9999 23:59:59 GMT    |                               | P7D
            """)
    void isReadInEveryForm(String value, String date, Duration wait) {
        var headers = new Headers.Builder().add(RetryAfter.HIDDEN, value);
        if (date != null) headers.add("Date", date);
        assertThat(RetryAfter.of(headers.build(), NOW)).isEqualTo(Optional.ofNullable(wait));
    }
}
