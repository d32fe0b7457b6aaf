package dev.amble.fetcher.fault;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.store.StoreException;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.limit.Deferrals;
import java.time.Instant;
import java.util.function.ObjLongConsumer;

/**
 * Decides an order's outcome when its response could not be stored. Normally it is deferred until the store works. But
 * a store can pass every probe and still refuse one body, so after three failures the task halts until the run is
 * resumed.
 */
@Internal
public final class StoreFailurePolicy {
    private static final int MOST_LOST = 3;

    private final Cache<Key, Integer> lost =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final ObjLongConsumer<StoreException> storeFailed;

    private record Key(String run, Instant resumedAt, WebUrl url) {}

    /** {@code storeFailed} is called with each error and the number of bytes received by then. */
    public StoreFailurePolicy(ObjLongConsumer<StoreException> storeFailed) {
        this.storeFailed = storeFailed;
    }

    public Outcome outcome(Order order, StoreException fault, long bytes, Instant now) {
        storeFailed.accept(fault, bytes);
        var key = new Key(
                order.terms().run(), order.terms().resumedAt(), order.request().url());
        if (lost.asMap().merge(key, 1, Integer::sum) < MOST_LOST) {
            return Deferrals.outage("the body store (" + fault.getMessage() + ")", now);
        }
        String why = "an answer of %s could not be stored %d times (%s)"
                .formatted(key.url().host(), MOST_LOST, fault.getMessage());
        return new Outcome.Halted(new Reason(Reason.Cause.STORE, why));
    }
}
