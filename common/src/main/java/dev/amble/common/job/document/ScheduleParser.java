package dev.amble.common.job.document;

import dev.amble.common.job.Seeds;
import dev.amble.common.job.document.Node.Scalar;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.scheduling.support.CronExpression;

/** Parses a job's time zone and schedule. */
final class ScheduleParser {
    private static final Map<String, String> CRON_WORDS = Map.of(
            "hourly",
            "0 * * * *",
            "daily",
            "0 0 * * *",
            "weekly",
            "0 0 * * 0",
            "monthly",
            "0 0 1 * *",
            "yearly",
            "0 0 1 1 *");
    private static final Pattern DAILY =
            Pattern.compile("(?:(?:daily|every day|매일) (?:at )?|@)?(.{0,30}[:a-z시분반정.].{0,30})");

    private ScheduleParser() {}

    static ZoneId zone(Scalar value) {
        String text = value.text();
        try {
            return ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                    .filter(text::equalsIgnoreCase)
                    .findFirst()
                    .orElse(text));
        } catch (DateTimeException e) {
            String nearest = ZoneId.SHORT_IDS.getOrDefault(text, "Asia/Seoul");
            if (text.length() > 4) {
                nearest = SpellingSuggester.nearest(text, new TreeSet<>(ZoneId.getAvailableZoneIds()));
            }
            throw value.wrong("is not a time zone; write a name such as " + nearest);
        }
    }

    /** Five fields, with single spaces. A time of day stands for every day. */
    static String cron(Scalar value) {
        String plain = DurationParser.plain(value);
        Matcher daily = DAILY.matcher(plain);
        String cron = Optional.ofNullable(CRON_WORDS.get(plain.replaceFirst("^@", "")))
                .or(() -> daily.matches()
                        ? TimeOfDayParser.time(daily.group(1))
                                .map(time -> time.getMinute() + " " + time.getHour() + " * * *")
                        : Optional.empty())
                .or(() -> ScheduleWords.cron(plain))
                .orElseGet(() -> Seeds.visible(value.text()).replaceAll("\\s+", " "));
        if (!cron.matches("[!-~]++( [!-~]++){4}") || !CronExpression.isValidExpression("0 " + cron)) {
            throw value.wrong(
                    "is not a schedule; write it like \"every day at 4am\", \"every Monday at 9:30\" or \"every 6 hours\","
                            + " or as minute, hour, day, month and weekday, like \"0 4 * * *\"");
        }
        if (CronExpression.parse("0 " + cron).next(LocalDate.EPOCH.atStartOfDay()) == null) {
            throw value.wrong("names a day that never comes; check the day and the month");
        }
        return cron;
    }
}
