package dev.amble.reveal.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** Each entry's URL is a piece of the text that stands alone as the same URL. */
public final class SrcsetFuzzer {
    private SrcsetFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String srcset = new String(data, UTF_8);
        for (Srcset.Entry entry : Srcset.parse(srcset)) {
            assertThat(srcset).contains(entry.url());
            assertThat(entry.width() >= 0 && entry.density() >= 0).isTrue();
            assertThat(Srcset.parse(entry.url())).containsExactly(new Srcset.Entry(entry.url(), 0, 1));
        }
    }
}
