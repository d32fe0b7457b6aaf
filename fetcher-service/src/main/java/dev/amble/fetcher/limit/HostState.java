package dev.amble.fetcher.limit;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What limits a host, and must outlive its owner.
 *
 * @param crawlDelays by origin, for those that have one
 * @param paces of the runs that are gentler than the default
 * @param askedBy no request started after this. Kept only while each request is booked before it starts
 */
public record HostState(
        Standing standing,
        Map<String, Duration> crawlDelays,
        List<RunPace> paces,
        Counts counts,
        @Nullable Instant askedBy) {
    public static final HostState FRESH = new HostState(Standing.GOOD, Map.of(), List.of(), Counts.NONE, null);
}
