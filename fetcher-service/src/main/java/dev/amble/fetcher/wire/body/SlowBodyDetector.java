package dev.amble.fetcher.wire.body;

import dev.amble.common.Internal;
import dev.amble.common.message.Reason.Cause;
import java.time.Duration;

/** Aborts a body that arrives too slowly ever to finish. It checks once a period, counting only time spent waiting. */
@Internal
public class SlowBodyDetector {
    /** Bytes a second. A slower body is accepted only if its length is known and it will finish in time. */
    private static final int SLOWEST = 16 * 1024;

    private final long period;
    private long timeLeft;
    private long bytes;
    private long waited;

    public SlowBodyDetector(Duration period, Duration whole) {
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
