package dev.amble.fetcher.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.util.Random;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyBufferTest {
    private static final int MOST = 100_000;

    @ParameterizedTest
    @CsvSource({
        // size, expected, budget, fits
        "0, 0, 0, true",
        "20000, 20000, 0, true",
        "20000, 5, 0, true",
        "100000, 0, 1000000, true",
        "100001, 0, 1000000, false",
        "50000, 50000, 0, false"
    })
    void holdsABodyThatFitsAndLosesNoByteOfAnother(int size, int expected, int permits, boolean fits)
            throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        var body = new ByteArrayInputStream(bytes);
        var budget = new Semaphore(permits);

        try (var buffer = new BodyBuffer(budget)) {
            assertThat(buffer.fill(body, expected, MOST)).isEqualTo(fits);
            assertThat(new SequenceInputStream(buffer.read(), body)).hasBinaryContent(bytes);
        }

        assertThat(budget.availablePermits()).isEqualTo(permits);
    }
}
