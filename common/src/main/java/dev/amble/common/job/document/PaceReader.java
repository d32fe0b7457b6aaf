package dev.amble.common.job.document;

import dev.amble.common.job.Cooldown;
import dev.amble.common.job.Pace;
import dev.amble.common.job.Recipe.Kind;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the {@code pace} block. */
final class PaceReader {
    private static final int HIGHEST_MULTIPLIER = 100_000;
    private static final int MOST_SPANS = 200;
    private static final int LEAST_BANDWIDTH = 50_000;

    private PaceReader() {}

    static Pace pace(Mapping job) {
        Mapping pace = AllowedKeys.PACE.check(job.block("pace"));
        return new Pace(
                flag(job, "multiplier").map(PaceReader::multiplier).orElse(Pace.DEFAULT.multiplier()),
                pace.value("minInterval").map(DurationParser::of).orElse(Pace.DEFAULT.minInterval()),
                flag(job, "jitter").map(Scalar::share).orElse(Pace.DEFAULT.jitter()),
                batch(pace),
                pace.value("dailyCap").map(cap -> cap.atLeast(1)).orElse(null),
                quietHours(pace),
                flag(job, "bandwidth").map(PaceReader::bandwidth).orElse(null));
    }

    private static long bandwidth(Scalar value) {
        long bytes = SizeParser.bytesASecond(value);
        if (bytes < LEAST_BANDWIDTH) throw value.wrong("would make requests time out; write 50KB/s or more");
        return bytes;
    }

    static @Nullable Cooldown cooldown(Mapping job, Kind kind) {
        Mapping pace = job.block("pace");
        if (pace.get("cooldown").isEmpty() && pace.get("cooldownPer").isEmpty()) {
            return null;
        }
        Optional<Scalar> word = pace.value("cooldownPer");
        Cooldown.Per per = word.map(given -> given.oneOf(Cooldown.Per.class)).orElse(Cooldown.Per.SEED);
        if (per == Cooldown.Per.ITEM && kind != Kind.RECORDS) {
            throw word.orElseThrow().wrong("needs a records job, whose list has items; write seed");
        }
        return new Cooldown(
                DurationParser.of(pace.need("cooldown", "cooldown: 30m").scalar()), per);
    }

    private static Optional<Scalar> flag(Mapping job, String key) {
        Optional<Scalar> outside = job.value(key);
        Optional<Scalar> inside = job.block("pace").value(key);
        if (outside.isPresent() && inside.isPresent()) {
            throw outside.get().mistake("is also given under \"pace\"; keep one of the two");
        }
        return outside.or(() -> inside);
    }

    private static double multiplier(Scalar value) {
        double multiplier = value.decimal().doubleValue();
        if (multiplier < Pace.MULTIPLIER_FLOOR) {
            throw value.wrong("is under the floor; the multiplier must be at least " + Pace.MULTIPLIER_FLOOR);
        }
        if (multiplier > HIGHEST_MULTIPLIER) {
            throw value.wrong("is too large; write " + HIGHEST_MULTIPLIER + " or less");
        }
        return multiplier;
    }

    private static Pace.@Nullable Batch batch(Mapping pace) {
        if (pace.get("batch").isEmpty() && pace.get("batchPause").isEmpty()) {
            return null;
        }
        return new Pace.Batch(
                pace.need("batch", "batch: 100").scalar().atLeast(1),
                DurationParser.of(pace.need("batchPause", "batchPause: 1m").scalar()));
    }

    private static List<Pace.QuietHours> quietHours(Mapping pace) {
        List<Pace.QuietHours> spans = pace.values("quietHours").stream()
                .flatMap(TimeOfDayParser::spans)
                .toList();
        if (spans.size() > MOST_SPANS) {
            throw pace.values("quietHours")
                    .get(0)
                    .mistake("has more than " + MOST_SPANS + " spans; join those that touch");
        }
        if (!spans.isEmpty() && spans.stream().allMatch(span -> isQuiet(span.until(), spans))) {
            throw pace.values("quietHours").get(0).mistake("covers the whole day; leave some time for the job to run");
        }
        return spans;
    }

    private static boolean isQuiet(LocalTime time, List<Pace.QuietHours> spans) {
        return spans.stream()
                .anyMatch(span -> span.from().isBefore(span.until())
                        ? !time.isBefore(span.from()) && time.isBefore(span.until())
                        : !time.isBefore(span.from()) || time.isBefore(span.until()));
    }
}
