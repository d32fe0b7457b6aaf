package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobMistakesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/job/mistakes.txt", delimiter = '|', quoteCharacter = '`')
    void aMistakeGetsOneLineWithItsPlaceAndRemedy(String lines, String message) {
        String job = "seeds: [https://example.com/]\n" + lines.replace('~', '\n');

        assertThatThrownBy(() -> JobParser.parse(job, Clock.systemUTC()))
                .isInstanceOf(InvalidJobException.class)
                .hasMessageStartingWith("line ")
                .hasMessageContaining(message)
                .hasMessageNotContainingAny("SECRET", "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "just words",
                "[1, 2]",
                "{\"seeds\": [",
                "{\"seeds\": []}",
                "seeds: \u0001",
                "seeds: [[a]]",
                "{} {}"
            })
    void whatIsNoJobIsRefused(String document) {
        assertThatThrownBy(() -> JobParser.parse(document, Clock.systemUTC())).isInstanceOf(InvalidJobException.class);
    }
}
