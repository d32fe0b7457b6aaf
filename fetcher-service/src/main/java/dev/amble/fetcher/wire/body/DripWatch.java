package dev.amble.fetcher.wire.body;

import dev.amble.common.message.Reason.Cause;
import java.time.Duration;

/**
 * Tells a body that drips from one that is only slow. It is judged once in each period, and only the time spent waiting
 * for the site counts.
 */
public final class DripWatch {
    /** Bytes a second. Slower will do only for a body of known length that is on course to end in time. */
    private static final int SLOWEST = 16 * 1024;

    private final long period;
    private long timeLeft;
    private long bytes;
    private long waited;

    public DripWatch(Duration period, Duration whole) {
        this.period = period.toNanos();
        timeLeft = whole.toNanos();
    }

    /** {@code bytesLeft} is negative where the length is not known. */
    public void add(int read, long nanos, long bytesLeft) throws RefusedBodyException {
        bytes += read;
        waited += nanos;
        timeLeft -= nanos;
        if (waited < period) return;
        double perNano = (double) bytes / waited;
        boolean onCourse = bytesLeft == 0 || (bytesLeft > 0 && bytesLeft <= perNano * timeLeft);
        if (perNano * 1e9 < SLOWEST && !onCourse) {
            throw new RefusedBodyException(
                    Cause.NETWORK, "the body drips, at under 16 KiB a second and with no end in sight");
        }
        bytes = 0;
        waited = 0;
    }
}
