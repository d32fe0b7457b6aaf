package dev.amble.fetcher.wire.body;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.fetcher.wire.WireFixture;
import java.io.IOException;
import java.util.List;

/** Any bytes under any label give a bounded body or an IOException, and what was compressed comes back. */
public final class CodingsFuzzer {
    private CodingsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        String bytes = new String(data, ISO_8859_1);
        assertThat(CompressedBodiesTest.decoded("gzip", CompressedBodiesTest.gzip("<" + bytes) + "." + bytes))
                .isEqualTo("<" + bytes);
        for (String label : List.of("", "gzip", "deflate", "br", "br, deflate, br")) {
            assertThat(length(label, bytes)).isLessThanOrEqualTo(WireFixture.MAX_BODY);
        }
    }

    private static int length(String label, String bytes) {
        try {
            return CompressedBodiesTest.decoded(label, bytes).length();
        } catch (IOException refused) {
            return 0;
        }
    }
}
