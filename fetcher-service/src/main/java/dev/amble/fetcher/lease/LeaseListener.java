package dev.amble.fetcher.lease;

import dev.amble.common.Internal;

/** Is told when a lease is acquired, changed or ended. */
@Internal
@SuppressWarnings("deprecation") // released code expects Dispatcher and Pacer to be Tenants
public interface LeaseListener extends Tenant {
    /** The lease is new, extended or cut short. */
    @Override
    void hold(Lease lease);

    /** Whether requests are in flight, or limits are yet to be stored. */
    @Override
    boolean busy(int partition);

    /** The lease has ended: all of its orders must go back to the frontier. */
    @Override
    void vacate(int partition);
}
