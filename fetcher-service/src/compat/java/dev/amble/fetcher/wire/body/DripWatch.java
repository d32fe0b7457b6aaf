package dev.amble.fetcher.wire.body;

import java.time.Duration;

/** @deprecated the fetcher now uses {@link SlowBodyDetector} */
@Deprecated
public final class DripWatch extends SlowBodyDetector {
    public DripWatch(Duration period, Duration whole) {
        super(period, whole);
    }
}
