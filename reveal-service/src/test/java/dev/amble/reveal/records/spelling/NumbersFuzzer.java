package dev.amble.reveal.records.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** A number that is read, written plainly and read again, is the same number. */
public final class NumbersFuzzer {
    private NumbersFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        Numbers.read(new String(data, UTF_8))
                .filter(number -> number.toPlainString().length() <= 100)
                .ifPresent(number -> assertThat(
                                Numbers.read(number.toPlainString()).orElseThrow())
                        .isEqualByComparingTo(number));
    }
}
