package dev.amble.fetcher.limit;

import java.time.Duration;

/** Formats a duration for messages, such as "90 s" or "3 h". */
final class DurationText {
    private DurationText() {}

    static String of(Duration duration) {
        long seconds = duration.plusMillis(500).toSeconds();
        if (seconds < 120) return seconds + " s";
        if (seconds < 2 * 3600) return Math.round(seconds / 60.0) + " min";
        return seconds < 48 * 3600 ? Math.round(seconds / 3600.0) + " h" : Math.round(seconds / 86_400.0) + " days";
    }
}
