package dev.amble.common.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** A seed list gives seeds that are checked and can be read again, or else one line that names the cause. */
public final class SeedsFileFuzzer {
    private SeedsFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        List<String> seeds;
        try {
            seeds = Seeds.read(new String(data, UTF_8));
        } catch (InvalidJobException mistake) {
            assertThat(mistake.getMessage()).matches("line [1-9]\\d*: .+|it holds no seeds.+");
            return;
        }
        assertThat(seeds).isNotEmpty().doesNotHaveDuplicates();
        for (String seed : seeds) {
            assertThat(Seeds.check(seed)).isEqualTo(seed);
            assertThat(Seeds.expand(seed, Instant.EPOCH.atZone(ZoneOffset.UTC)).toString())
                    .startsWith("http");
        }
    }
}
