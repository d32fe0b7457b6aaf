package dev.amble.fetcher.lease;

import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** The leases as one owner sees them. They expire by the store's clock. Epochs are unique across partitions. */
public interface LeaseStore {
    /** Takes those that are free or this owner's own, each with a new epoch, which it returns by partition. */
    Map<Integer, Long> acquire(Set<Integer> partitions, Duration term);

    /** Returns the epochs that were still live, and are now extended. */
    Set<Long> renew(Set<Long> epochs, Duration term);

    void release(long epoch);
}
