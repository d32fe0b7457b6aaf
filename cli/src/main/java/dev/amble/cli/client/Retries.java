package dev.amble.cli.client;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Retries a call during an outage. Only for calls that are safe to repeat. */
public final class Retries {
    private Retries() {}

    /** {@code onFirst} gets the first outage. The last one is thrown when {@code patience} has run out. */
    public static <T> T within(Duration patience, Consumer<Outage> onFirst, Supplier<T> call) {
        Instant giveUp = null;
        while (true) {
            try {
                return call.get();
            } catch (Outage outage) {
                if (giveUp == null) {
                    giveUp = Instant.now().plus(patience);
                    onFirst.accept(outage);
                }
                if (Instant.now().isAfter(giveUp)) throw outage;
                LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
            }
        }
    }
}
