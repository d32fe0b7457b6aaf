package dev.amble.common.job.document;

import dev.amble.common.job.Seeds;
import dev.amble.common.job.document.Node.Scalar;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses durations as people write them: 90s, 1h30m, 1.5 hours, 1:30:00, PT30M, 30분. */
final class DurationParser {
    private static final Pattern PART = Pattern.compile(
            "\\G(?:[ ,]|and )*+(\\d{1,9}(?:\\.\\d{1,9}|,\\d{1,2})?|\\.\\d{1,9}|half an? |an? |one |한 ?) ?(\\p{L}+?)( ?반)?\\.?(?![\\p{L}])");
    private static final Pattern STOPWATCH = Pattern.compile("(\\d{1,6}):([0-5]\\d):([0-5]\\d)");
    private static final Pattern TWO_FIELDS = Pattern.compile("(\\d{1,6}):([0-5]\\d)");
    private static final Pattern ISO = Pattern.compile("p(\\d+w)?(\\d+d)?(?:t((?:[\\d.,]+[hms]){1,3}))?");
    private static final Map<Pattern, Duration> UNITS = Map.of(
            Pattern.compile("ms|msecs?|millis|milliseconds?|밀리초"), Duration.ofMillis(1),
            Pattern.compile("s|secs?|seconds?|초"), Duration.ofSeconds(1),
            Pattern.compile("m|mins?|minutes?|분간?"), Duration.ofMinutes(1),
            Pattern.compile("h|hrs?|hours?|시간"), Duration.ofHours(1),
            Pattern.compile("d|days?|일간?"), Duration.ofDays(1),
            Pattern.compile("w|wks?|weeks?|주일?"), Duration.ofDays(7));
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private DurationParser() {}

    static Duration of(Scalar value) {
        String text = plain(value);
        Matcher fields = TWO_FIELDS.matcher(text);
        if (fields.matches()) {
            throw value.wrong("may be hours or minutes; write %1$sh%2$sm or %1$sm%2$ss"
                    .formatted(fields.group(1), fields.group(2)));
        }
        return span(text)
                .orElseThrow(
                        () -> value.wrong("is not a duration; write it with a unit, like 500ms, 1.5s, 30m or 1h30m"));
    }

    static Duration positive(Scalar value) {
        Duration duration = of(value);
        if (duration.isZero()) throw value.wrong("leaves no time; write a longer one, like 30m");
        return duration;
    }

    /** In lower case, with single plain spaces, and without the full-width forms of an input method. */
    static String plain(Scalar value) {
        return Normalizer.normalize(Seeds.visible(value.text()), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\s+", " ");
    }

    static Optional<Duration> span(String plain) {
        if (plain.equals("0")) return Optional.of(Duration.ZERO);
        String text =
                STOPWATCH.matcher(plain).matches() ? STOPWATCH.matcher(plain).replaceFirst("$1h$2m$3s") : plain;
        if (ISO.matcher(text).matches()) text = ISO.matcher(text).replaceFirst("$1$2$3");
        Matcher part = PART.matcher(text.replace("하루", "1일").replace("일주일", "1주"));
        double millis = 0;
        while (part.find()) {
            Optional<Duration> unit = unit(part.group(2));
            if (unit.isEmpty()) return Optional.empty();
            millis += (amount(part.group(1).strip()) + (part.group(3) == null ? 0 : 0.5))
                    * unit.get().toMillis();
            if (part.end() == part.regionEnd() && millis <= LONGEST.toMillis()) {
                return Optional.of(Duration.ofMillis(Math.round(millis)));
            }
        }
        return Optional.empty();
    }

    private static Optional<Duration> unit(String word) {
        return UNITS.entrySet().stream()
                .filter(unit -> unit.getKey().matcher(word).matches())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static double amount(String number) {
        if (number.startsWith("half")) return 0.5;
        return Character.isLetter(number.charAt(0)) ? 1 : Double.parseDouble(number.replace(',', '.'));
    }
}
