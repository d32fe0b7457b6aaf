package dev.amble.cli.view;

import dev.amble.common.Internal;
import dev.amble.common.api.NextSteps;
import dev.amble.common.api.RunSummary;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Formats numbers, times and run summaries for people. */
public final class Words {
    private Words() {}

    public static String count(long count, String noun) {
        return figure(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String figure(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as "12.3 MB". */
    @Internal
    public static String size(long bytes) {
        List<String> units = List.of("kB", "MB", "GB", "TB");
        int unit = 0;
        double figure = bytes / 1000.0;
        for (; figure >= 999.95 && unit < units.size() - 1; unit++) figure /= 1000;
        return String.format(Locale.ROOT, "%.1f %s", figure, units.get(unit));
    }

    public static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }

    public static String span(double seconds) {
        long whole = Math.round(seconds);
        if (whole < 120) return seconds(seconds);
        return whole < 7200
                ? whole / 60 + " min " + whole % 60 + " s"
                : whole / 3600 + " h " + whole / 60 % 60 + " min";
    }

    /** In this machine's zone, with the date unless it is today. */
    public static String moment(@Nullable Instant instant) {
        if (instant == null) return "";
        ZonedDateTime local = instant.atZone(ZoneId.systemDefault());
        boolean today = local.toLocalDate().equals(LocalDate.now(local.getZone()));
        return DateTimeFormatter.ofPattern(today ? "HH:mm:ss" : "yyyy-MM-dd HH:mm", Locale.ROOT)
                .format(local);
    }

    public static String clipped(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** image, page or record. */
    public static String noun(RunSummary run) {
        return run.kind() == null
                ? "item"
                : run.kind().name().toLowerCase(Locale.ROOT).replaceFirst("s$", "");
    }

    /** "30 images saved, 2 skipped, 41 requests", without the counts that are zero. */
    public static String counts(RunSummary run) {
        var counts = new StringBuilder(count(run.saved(), noun(run)) + " saved");
        if (run.unchanged() > 0) counts.append(", " + figure(run.unchanged()) + " unchanged");
        if (run.skipped() > 0) counts.append(", " + figure(run.skipped()) + " skipped");
        if (run.invalid() > 0) counts.append(", " + figure(run.invalid()) + " invalid");
        return counts + ", " + count(run.requests(), "request");
    }

    /** "Run x is complete: 30 images saved, 41 requests, 9.1 s." */
    public static String verdict(RunSummary run) {
        String verb = switch (run.status()) {
            case RUNNING, PAUSED, COMPLETE -> "is ";
            case CANCELLED -> "was ";
            case ALERTED, FAILED -> "";
        };
        return "Run %s %s%s: %s, %s.".formatted(run.run(), verb, run.status(), counts(run), span(run.seconds()));
    }

    /** Why it is paused or failed, and its alerts, each once. */
    public static List<String> troubles(RunSummary run) {
        List<String> troubles = new ArrayList<>(
                run.alerts().stream().map(Words::alert).distinct().toList());
        String reason = run.reason();
        if (reason != null && troubles.stream().noneMatch(alert -> alert.contains(reason))) {
            troubles.add(0, "Reason: " + reason);
        }
        return troubles;
    }

    private static String alert(RunSummary.Alert alert) {
        boolean named = alert.url() == null || alert.message().contains(alert.url());
        return "Alert: " + alert.message() + (named ? "" : " (" + alert.url() + ")")
                + NextSteps.after(alert.message()).map(step -> ". " + step).orElse("");
    }
}
