package dev.amble.common.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FasterOnlyWithNoLessTest {

    @ParameterizedTest
    @CsvSource({
        "20, 30, 10, 30, 0, 0, FASTER, b is faster: it took 50% less time",
        "10, 30, 20, 30, 0, 0, SLOWER, a is faster",
        "20, 30, 10, 30, 5, 0, FASTER, b is faster",
        "20, 30, 10, 29, 0, 0, NOT_COMPARABLE, saved 29 items against 30",
        "10, 29, 20, 30, 0, 0, NOT_COMPARABLE, a took less time",
        "20, 30, 10, 30, 0, 1, NOT_COMPARABLE, lower resolution",
        "20, 30, 19.9, 30, 0, 0, SAME, same time",
        "0, 0, 0, 0, 0, 0, SAME, same time"
    })
    void verdict(
            double secondsA,
            long savedA,
            double secondsB,
            long savedB,
            long smallerInA,
            long smallerInB,
            Comparison.Verdict verdict,
            String words) {
        Comparison comparison = Comparison.of(
                run("a", secondsA, savedA), run("b", secondsB, savedB), new Comparison.Smaller(smallerInA, smallerInB));

        assertThat(comparison.verdict()).isEqualTo(verdict);
        assertThat(comparison.conclusion()).contains(words);
    }

    private static RunReport run(String id, double seconds, long saved) {
        return Json.MAPPER.convertValue(
                Map.of(
                        "summary", Map.of("run", id, "kind", "images", "saved", saved, "endedAt", Instant.EPOCH),
                        "timing", Map.of("seconds", seconds)),
                RunReport.class);
    }
}
