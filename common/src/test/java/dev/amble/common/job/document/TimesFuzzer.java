package dev.amble.common.job.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.InvalidJobException;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Each reader of times refuses a value, or gives one that it reads alike in its standard spelling. */
public final class TimesFuzzer {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-12-25T12:00+09:00[Asia/Seoul]");

    private TimesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String text = new String(data, UTF_8);
        settles(text, value -> DurationParser.of(value).toString());
        settles(
                text,
                value -> SinceParser.of(value, NOW)
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString());
        settles(
                text,
                value -> TimeOfDayParser.spans(value)
                        .map(span -> span.from() + "-" + span.until())
                        .collect(Collectors.joining(",")));
        settles(text, value -> ScheduleParser.zone(value).getId());
        settles(text, ScheduleParser::cron);
    }

    private static void settles(String text, Function<Node.Scalar, String> reader) {
        String standard;
        try {
            standard = reader.apply(Node.Scalar.of(Syntax.TOP, text));
        } catch (InvalidJobException mistake) {
            assertThat(mistake).hasMessageStartingWith("line 1: ");
            return;
        }
        assertThat(reader.apply(Node.Scalar.of(Syntax.TOP, standard))).isEqualTo(standard);
    }
}
