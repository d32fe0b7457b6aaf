package dev.amble.fetcher.limit;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A host's request counts, for daily caps and batches.
 *
 * @param days today's count, for each time zone in which some run has a cap
 * @param batch the count since the last batch pause
 */
public record Counts(List<Day> days, int batch) {
    static final Counts NONE = new Counts(List.of(), 0);

    public record Day(ZoneId zone, LocalDate date, int requests) {
        /** A later date counts too, so that an owner whose clock is slightly behind does not restart the count. */
        boolean current(Instant now) {
            return !date.isBefore(LocalDate.ofInstant(now, zone));
        }
    }

    int today(ZoneId zone, Instant now) {
        for (Day day : days) {
            if (day.zone().equals(zone) && day.current(now)) return day.requests();
        }
        return 0;
    }

    boolean countsToday(Instant now) {
        return !days.isEmpty() && days.stream().anyMatch(day -> day.current(now));
    }

    /** With one more request, which is number {@code inBatch} of its batch. */
    Counts plusOne(List<RunPace> runs, Instant now, int inBatch) {
        Map<ZoneId, Day> next = new LinkedHashMap<>();
        for (Day day : days) {
            if (day.current(now)) next.put(day.zone(), new Day(day.zone(), day.date(), day.requests() + 1));
        }
        for (RunPace run : runs) {
            if (run.pace().dailyCap() == null) continue;
            next.putIfAbsent(run.zone(), new Day(run.zone(), LocalDate.ofInstant(now, run.zone()), 1));
        }
        return new Counts(List.copyOf(next.values()), inBatch);
    }
}
