package dev.amble.fetcher.lease;

import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** Stores one owner's leases. They expire by the store's clock. Epochs are unique across partitions. */
public interface LeaseStore {
    /** Takes the partitions that are free or already this owner's, and returns the new epoch of each. */
    Map<Integer, Long> acquire(Set<Integer> partitions, Duration term);

    /** Returns the epochs that were still live, and are now extended. */
    Set<Long> renew(Set<Long> epochs, Duration term);

    void release(long epoch);
}
