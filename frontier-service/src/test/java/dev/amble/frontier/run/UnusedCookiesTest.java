package dev.amble.frontier.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusedCookiesTest {
    @ParameterizedTest
    @CsvSource({
        ".a.example, 0, sent",
        "www.a.example, 1900000000, sent",
        "nota.example, 0, is for a.example",
        "a.example, 1700000000, have expired"
    })
    void aFileThatSignsNobodyInIsNoticed(String domain, String expiry, String words) {
        String file = String.join("\t", domain, "TRUE", "/", "FALSE", expiry, "id", "secret");

        assertThat(UnusedCookies.warning(file, List.of("https://a.example/"), Instant.ofEpochSecond(1_800_000_000))
                        .orElse("sent"))
                .contains(words)
                .doesNotContain("secret");
    }
}
