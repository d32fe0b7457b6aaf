package dev.amble.fetcher.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheRuleTest {
    private static final Instant NOW = Instant.parse("2030-01-11T00:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cache-Control: max-age=600                                | false | EVERYONE | PT10M
            Cache-Control: max-age=600~Age: 540                       | false | EVERYONE | PT1M
            Cache-Control: max-age=600~Vary: Accept-Encoding, Origin  | false | EVERYONE | PT10M
            Expires: Fri, 11 Jan 2030 01:00:00 GMT                    | false | EVERYONE | PT1H
            Last-Modified: Thu, 10 Jan 2030 14:00:00 GMT              | false | EVERYONE | PT1H
            Cache-Control: max-age=600                                | true  | JAR      | PT10M
            Cache-Control: private, max-age=600                       | false | JAR      | PT10M
            Cache-Control: max-age=600~Set-Cookie: a=1                | false | JAR      | PT10M
            Cache-Control: max-age=600~Vary: Cookie                   | false | RUN      | PT6H
            Cache-Control: no-cache, max-age=600                      | false | RUN      | PT6H
            Expires: 0~Last-Modified: Thu, 10 Jan 2030 14:00:00 GMT   | false | RUN      | PT6H
            """)
    void aScriptOutlivesItsRunOnlyWhileFresh(String lines, boolean personal, CacheRule.Audience widest, Duration time) {
        assertThat(CacheRule.of(200, headers("Content-Type: text/javascript~" + lines), false, personal, NOW))
                .endsWith(new CacheRule(widest, time, false));
    }

    @Test
    void dataIsGivenToEachRenderOfItsRunOnce() {
        assertThat(CacheRule.of(200, headers("Cache-Control: max-age=600"), true, false, NOW))
                .containsExactly(new CacheRule(CacheRule.Audience.RUN, Duration.ofMinutes(30), true));
    }

    @ParameterizedTest
    @CsvSource({"200, Cache-Control: no-store", "200, Set-Cookie: token=1", "500, Age: 0", "302, Location: /"})
    void tokensAndPassingAnswersAreNotKept(int status, String line) {
        assertThat(CacheRule.of(status, headers(line), true, false, NOW)).isEmpty();
    }

    private static Headers headers(String lines) {
        var headers = new Headers.Builder();
        Stream.of(lines.split("~")).forEach(headers::add);
        return headers.build();
    }
}
