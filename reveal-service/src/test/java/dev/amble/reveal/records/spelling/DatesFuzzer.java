package dev.amble.reveal.records.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZonedDateTime;

/** Any text is refused with a reason, or gives a span of time that is not empty. */
public final class DatesFuzzer {
    static final ZonedDateTime NOW = ZonedDateTime.parse("2026-12-25T16:20+09:00[Asia/Seoul]");

    private DatesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        for (String format : new String[] {null, "dd/MM/yyyy[ HH:mm]"}) {
            try {
                Moment moment = Dates.read(new String(data, UTF_8), format, NOW);
                assertThat(moment.from()).isBefore(moment.until());
            } catch (Dates.NoDateException e) {
                assertThat(e).message().isNotBlank();
            }
        }
    }
}
