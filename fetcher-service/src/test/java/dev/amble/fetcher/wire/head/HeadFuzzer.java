package dev.amble.fetcher.wire.head;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.fetcher.wire.body.SlowBodyDetector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;

/** Any response head is either rejected, or rewritten to a valid one that parses to itself. */
public final class HeadFuzzer {
    private HeadFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        String text = new String(data, ISO_8859_1);
        String once;
        try {
            once = mended(data.length % 4 == 0 ? text : "HTTP/1.1 200 OK\r\n" + text + "\r\n\r\n");
        } catch (IOException refused) {
            return;
        }
        if (once.isEmpty()) return;
        assertThat(once).matches("(?s)HTTP/1\\.1 [1-9]\\d\\d \r\n([!-~&&[^:]]++:[^\r\n\0]*+\r\n)*+\r\n.*");
        assertThat(mended(once)).isEqualTo(once);
    }

    private static String mended(String answer) throws IOException {
        var stream = new ResponseStream(new ByteArrayInputStream(answer.getBytes(ISO_8859_1)));
        stream.expect(new SlowBodyDetector(Duration.ofDays(1), Duration.ofDays(1)));
        return new String(stream.readAllBytes(), ISO_8859_1);
    }
}
