package dev.amble.fetcher.lease;

/** @deprecated the fetcher now uses {@link LeaseListener} */
@Deprecated
public interface Tenant {
    void hold(Lease lease);

    boolean busy(int partition);

    void vacate(int partition);
}
