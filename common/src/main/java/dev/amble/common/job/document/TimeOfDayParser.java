package dev.amble.common.job.document;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Pace;
import dev.amble.common.job.document.Node.Scalar;
import java.time.LocalTime;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses times and ranges of the day as people write them: 09:00-18:00, 9am to 6pm, 오전 9시~오후 6시. */
final class TimeOfDayParser {
    private static final Pattern TIME = Pattern.compile("(?<korean>오전|오후)? ?(?<hour>\\d{1,2}?)"
            + "(?:[:.h]?(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d{1,9})?)?|(?<mark>h|시)(?: ?(?<bun>\\d{1,2})분| ?(?<half>반))?)?"
            + " ?(?:(?<english>[ap])\\.?m\\.?)?");
    private static final Pattern SPAN =
            Pattern.compile("(?:from )?(.{1,30}?) ?(?:[-‐–—−~∼〜]|to|until|부터) ?(.{1,30}?)(?: ?까지)?");
    private static final Pattern ONLY_AN_HOUR = Pattern.compile("([1-9]|1[0-2])시?");
    private static final Pattern TWELVE_HOURS = Pattern.compile("([1-9]|1[0-2])([:.]\\d\\d|시.*)?");
    private static final Pattern HALF_OF_DAY = Pattern.compile("오[전후]|[ap]\\.?m");

    private TimeOfDayParser() {}

    /** One value may hold several, with commas between. */
    static Stream<Pace.QuietHours> spans(Scalar value) {
        return Stream.of(DurationParser.plain(value).split(" ?[,;] ?", -1)).map(text -> span(text, value));
    }

    private static Pace.QuietHours span(String text, Scalar value) {
        Supplier<InvalidJobException> unknown =
                () -> value.wrong("is not a span of the day; write it like \"09:00-18:00\"");
        Matcher ends = SPAN.matcher(text);
        if (!ends.matches()) throw unknown.get();
        String from = ends.group(1);
        String until = ends.group(2);
        var span =
                new Pace.QuietHours(time(from).orElseThrow(unknown), time(until).orElseThrow(unknown));
        boolean bare = ONLY_AN_HOUR.matcher(from).matches()
                && ONLY_AN_HOUR.matcher(until).matches();
        if ((bare && span.until().isBefore(span.from())) || lacksItsHalf(from, until) || lacksItsHalf(until, from)) {
            throw value.wrong("does not say whether each hour is am or pm; write it like \"09:00-18:00\" or 9am-6pm");
        }
        return span;
    }

    private static boolean lacksItsHalf(String time, String other) {
        return TWELVE_HOURS.matcher(time).matches()
                && HALF_OF_DAY.matcher(other).find();
    }

    /** Of text that is {@link DurationParser#plain}. 24:00 is midnight. */
    static Optional<LocalTime> time(String text) {
        if (text.matches("noon|정오")) return Optional.of(LocalTime.NOON);
        if (text.matches("midnight|자정")) return Optional.of(LocalTime.MIDNIGHT);
        Matcher time = TIME.matcher(text);
        if (!time.matches()) return Optional.empty();
        int hour = number(time, "hour");
        int minute = number(time, "minute") + number(time, "bun") + (time.group("half") == null ? 0 : 30);
        int second = number(time, "second");
        String half = time.group("korean") != null ? time.group("korean") : time.group("english");
        if (half != null) {
            boolean afternoon = half.matches("p|오후");
            if (hour > (afternoon ? 23 : 12)) return Optional.empty();
            hour = hour % 12 + (afternoon ? 12 : 0);
        }
        boolean exists = minute < 60 && second < 60 && (hour < 24 || (hour == 24 && minute + second == 0));
        return exists ? Optional.of(LocalTime.of(hour % 24, minute, second)) : Optional.empty();
    }

    private static int number(Matcher time, String group) {
        return Integer.parseInt(requireNonNullElse(time.group(group), "0"));
    }
}
