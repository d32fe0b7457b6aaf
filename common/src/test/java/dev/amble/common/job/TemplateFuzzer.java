package dev.amble.common.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZonedDateTime;

/** A seed that passes its check gives a URL on any day, and filling in days leaves other text alone. */
public final class TemplateFuzzer {
    private static final ZonedDateTime DAY = ZonedDateTime.parse("2026-12-25T23:59:59.123+09:00[Asia/Seoul]");

    private TemplateFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String seed;
        try {
            seed = Seeds.check("https://a.example/" + new String(data, UTF_8));
        } catch (InvalidJobException mistake) {
            return;
        }
        try {
            assertThat(Seeds.expand(seed, DAY).host().name()).isEqualTo("a.example");
        } catch (InvalidJobException mistake) {
            assertThat(mistake).hasMessageContaining("date pattern");
        }
        if (!seed.contains("{today") && !seed.contains("{yesterday")) {
            assertThat(Template.withDays(seed, DAY)).isEqualTo(seed);
        }
    }
}
