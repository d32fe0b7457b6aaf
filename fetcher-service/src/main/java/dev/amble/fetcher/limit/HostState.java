package dev.amble.fetcher.limit;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The limits on a host that are stored for its next owner.
 *
 * @param crawlDelays by origin, for those that have one
 * @param paces of the runs that are slower than the default
 * @param askedBy no request started after this. Kept only while requests are booked; see {@link Limits}
 */
public record HostState(
        Standing standing,
        Map<String, Duration> crawlDelays,
        List<RunPace> paces,
        Counts counts,
        @Nullable Instant askedBy) {
    public static final HostState FRESH = new HostState(Standing.GOOD, Map.of(), List.of(), Counts.NONE, null);
}
