package dev.amble.fetcher.lease;

/** Whoever works under the leases. */
public interface Tenant {
    /** The lease is new, extended or cut short. */
    void hold(Lease lease);

    /** Whether requests are in flight, or limits are yet to be stored. */
    boolean busy(int partition);

    /** The epoch is over: all its work is to be given back. */
    void vacate(int partition);
}
