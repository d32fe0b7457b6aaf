package dev.amble.common.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NextStepsTest {
    @ParameterizedTest
    @CsvSource({
        "connection refused, port", "answered 404, no such page", "TLS handshake failed, http://",
        "no pictures were found there, shows the pictures", "answered 403, cookies", "name not found, spelling"
    })
    void aFailureHasANextStep(String reason, String advice) {
        assertThat(NextSteps.after("nothing saved from http://example.com/: " + reason)
                        .orElseThrow())
                .contains(advice);
    }
}
